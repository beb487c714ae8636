import type { StatedPremium } from '#domain/proposal/changes/example.ts';
import { formatPence } from '#foundation/format.ts';
import type { Formats } from '#schemas/generated/config.ts';

/** What a price comes with, by label, for `quote` and the preview. */
export function chargesInWords(
  { fees, commission, deposit, totalPayable = 0, apr = 0 }: StatedPremium,
  formats: Formats,
): Record<string, string[]> {
  const money = (pence: number): string => formatPence(pence, formats);
  return {
    Fees: fees ? [`${money(fees)} at purchase`] : [],
    Commission: commission ? [`${money(commission)} of the first payment`] : [],
    Monthly:
      deposit !== undefined
        ? [`${money(deposit)} deposit, ${money(totalPayable)} in all, ${apr.toFixed(1)}% APR`]
        : [],
  };
}
