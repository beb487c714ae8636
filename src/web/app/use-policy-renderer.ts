import { useMemo } from 'react';
import { toSectionAnswers } from '#domain/proposal/disclosure.ts';
import type { Renderer } from '#renderer/react/renderer-provider.tsx';
import { useOpenPolicy } from './open-policy.tsx';
import { useProductRenderer } from './use-proposal-renderer.ts';

/** The product's renderer, told which answers the open policy already has. */
export function usePolicyRenderer(): Renderer {
  const { policy, product, disclosure } = useOpenPolicy();
  const renderer = useProductRenderer(product, policy.today);
  return useMemo(() => {
    const { environment } = renderer;
    const standing = toSectionAnswers([...product.sections, ...product.forms], disclosure);
    const context = { ...environment.context, policy: true, standing };
    return { ...renderer, environment: { ...environment, context } };
  }, [renderer, product, disclosure]);
}
