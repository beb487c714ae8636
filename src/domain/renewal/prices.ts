// The two prices of a renewal notice (ICOBS 6.5.1R).
import type { TermPrice } from '#schemas/generated/api.ts';
import { scheduleOf } from '../adjustment/price-change.ts';
import { sum } from '../money.ts';
import type { Product } from '../product.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';

/** From this renewal on, the notice must suggest shopping around in prescribed words. */
export const longStandingCycle = 4;

export function termPrice(product: Product, state: ProposalState): TermPrice | undefined {
  const schedule = scheduleOf(product, state);
  if (!schedule) return undefined;
  const { type, payments, premiumBreakdown, instalments } = schedule;
  const timesPaid = (line: { payments?: number }): number =>
    Math.min(line.payments ?? payments, payments);
  const lasting = premiumBreakdown.filter((line) => timesPaid(line) === payments);
  return {
    schedule: type,
    ...(instalments && { instalments }),
    discounted: lasting.length < premiumBreakdown.length,
    payment: sum(lasting.map(({ totalPremium }) => totalPremium)),
    total:
      instalments?.cashPrice ??
      sum(premiumBreakdown.map((line) => line.totalPremium * timesPaid(line))),
  };
}
