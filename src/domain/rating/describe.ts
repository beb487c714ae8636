// Underwriting rules in words. Their limits are interpolated, so a message cannot contradict its rule.
import { formatPounds, interpolate } from '#foundation/format.ts';
import { testsIn } from '#renderer/engine/index.ts';
import type { Endorsement } from '#schemas/generated/api.ts';
import type { Condition, ProductWording, ResolvedProduct } from '#schemas/generated/config.ts';
import type { Rating } from './rate.ts';
import { isDeclined, referringRules } from './underwrite.ts';

const limitNames = ['equals', 'min', 'max', 'above', 'below'] as const;

export function limitsIn(condition: Condition | undefined): Record<string, string> {
  const tests = condition ? testsIn(condition) : [];
  const limits = tests
    .filter((test) => 'input' in test || 'fact' in test)
    .flatMap((test) =>
      limitNames.flatMap((name) => (test[name] === undefined ? [] : [[name, String(test[name])]])),
    );
  // Reversed, so that the first test to state a limit gives it.
  return Object.fromEntries(limits.toReversed());
}

export function describeEligibility(product: ResolvedProduct, words: ProductWording): string[] {
  return product.underwriting.eligibility.map(({ id, requires }) =>
    interpolate(words.eligibility[id]?.criterion ?? id, limitsIn(requires)),
  );
}

export function describeReferral(
  { underwriting }: ResolvedProduct,
  words: ProductWording,
  code: string,
): string | undefined {
  const criterion = underwriting.eligibility.find(({ id }) => id === code);
  const rule = referringRules(underwriting).find(({ id }) => id === code);
  const reasons = isDeclined(underwriting, [code]) ? words.declines : words.referrals;
  const template = criterion ? words.eligibility[code]?.reason : reasons?.[code];
  return template && interpolate(template, limitsIn(criterion?.requires ?? rule?.when));
}

export function describeEndorsement(
  { underwriting, formats }: ResolvedProduct,
  words: ProductWording,
  endorsement: Rating['endorsements'][number],
): Endorsement {
  const { code } = endorsement;
  const rule = underwriting.endorsements.find(({ id }) => id === code);
  const { title = code, description = '' } = words.endorsements[code] ?? {};
  const excess = rule?.excess?.amount;
  const values = { ...limitsIn(rule?.when), amount: formatPounds(excess ?? 0, formats) };
  return { ...endorsement, title, description: interpolate(description, values), excess };
}
