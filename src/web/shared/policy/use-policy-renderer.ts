import { useMemo } from 'react';
import { judgingOf } from '#domain/policy/joining.ts';
import type { Renderer } from '#renderer/react/index.ts';
import { onPolicy, useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useOpenPolicy } from './open-policy.tsx';

/** The product's renderer, told which answers the open policy already has, and since when. */
export function usePolicyRenderer(): Renderer {
  const { policy, product, quote, disclosure, effectiveOn = policy.today } = useOpenPolicy();
  const { policyId } = policy;
  const holder = useMemo(() => ({ policyId }), [policyId]);
  const base = useProductRenderer(product, policy.today, holder);
  const judgedOn = policy.management?.judgedOn;
  const day = effectiveOn > (quote.startDate ?? effectiveOn) ? effectiveOn : undefined;
  return useMemo(() => {
    const { environment, ...renderer } = onPolicy(base, product, disclosure);
    const { questionnaire, context } = environment;
    const tenure = judgedOn && { ...judgedOn, held: disclosure, day };
    const judging = tenure && judgingOf({ ...product, questionnaire }, tenure, context.today);
    return { ...renderer, environment: { ...environment, context: { ...context, judging } } };
  }, [base, product, disclosure, judgedOn, day]);
}
