import { isLive } from '#domain/policy/policy.ts';
import { wordsOf, type Product } from '#domain/product.ts';
import type { UploadType } from '#schemas/generated/api.ts';
import type { UploadSettings } from '#schemas/generated/config.ts';
import { ApiProblem, invalidField, type Visit } from '#server/platform/index.ts';
import type { PolicyRow } from '../tables.ts';

export function describeUploadTypes(product: Product, language: string): UploadType[] {
  const words = wordsOf(product, language).product.uploads;
  return (product.definition.settings.uploads ?? []).flatMap((settings) => {
    const wording = words?.[settings.id];
    return wording ? [{ settings, wording }] : [];
  });
}

export function requireLive(policy: PolicyRow, now: Date): void {
  if (isLive(policy, now)) return;
  throw new ApiProblem(409, 'policy-ended', 'This policy has ended, and takes no more files.');
}

/** The types that may be sent for this policy. They are today's, being no term of the cover. */
export function typesFor(
  { brand, now }: Visit,
  policy: PolicyRow,
  purpose?: string,
): [UploadSettings, ...UploadSettings[]] {
  requireLive(policy, now);
  const all = brand.products.get(policy.schemeCode)?.definition.settings.uploads ?? [];
  const [first, ...others] = all.filter(({ id }) => id === (purpose ?? id));
  if (first) return [first, ...others];
  const known = all.map(({ id }) => id).join(', ') || 'none';
  throw invalidField('purpose', 'unknown', `It must be an upload type of this scheme: ${known}.`);
}
