import type { StatedPremium } from '#domain/proposal/changes/example.ts';

/** What a price comes with, by label, for `quote` and the preview. */
export function chargesInWords(
  { fees, commission, deposit, totalPayable = 0, apr = 0 }: StatedPremium,
  money: (pence: number) => string,
): Record<string, string[]> {
  return {
    Fees: fees ? [`${money(fees)} at purchase`] : [],
    Commission: commission ? [`${money(commission)} of the first payment`] : [],
    Monthly:
      deposit !== undefined
        ? [`${money(deposit)} deposit, ${money(totalPayable)} in all, ${apr.toFixed(1)}% APR`]
        : [],
  };
}
