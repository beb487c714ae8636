// A cap becomes one factor for each cover, worked out for the renewal as the policy alone makes it.
// The factor then lasts for the term, so a later change moves the price in proportion.
import { ratioOf } from '#foundation/ratio.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import { scheduleOf } from '../adjustment/price-change.ts';
import type { Product } from '../product.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { tariffOf } from '../rating/edition.ts';
import { mainLine, workLines, type LastFactors } from '../rating/price.ts';
import { loadingOf } from '../referral/acceptance.ts';
import { paymentsInTerm } from '../term.ts';

/** Enough that a capped price rounds to its limit. */
const precision = 10n ** 9n;

const monthsOf = ({ definition }: Product): bigint =>
  BigInt(paymentsInTerm('MONTHLY', definition.settings.policyTerm));

/**
 * `last` is the term that is ending, after any changes. Only a cover that it held is capped, against
 * its price before any discount or loading. A loading on the new term comes after the cap.
 */
export function capsOn(
  product: Product,
  next: { state: ProposalState; evaluation: Evaluation },
  last: { product: Product; state: ProposalState },
): LastFactors | undefined {
  const tariff = tariffOf(product.definition, next.state);
  const schedule = scheduleOf(last.product, last.state);
  if (tariff.renewalCapPercent === undefined || !schedule) return undefined;
  const lines = workLines(next.evaluation, tariff);
  const payments = BigInt(paymentsInTerm(schedule.type, product.definition.settings.policyTerm));
  const rise = ratioOf(tariff.renewalCapPercent);
  const caps = schedule.premiumBreakdown.flatMap(({ coverType, coverGroup, totalPremium }) => {
    const price = lines.find(({ id }) => id === coverGroup)?.price;
    if (!price || coverType === 'DISCOUNT') return [];
    const paid = BigInt(totalPremium * schedule.payments) * monthsOf(product);
    const loading = ratioOf(coverGroup === mainLine ? loadingOf(last.state) : 1);
    // Rounded down to whole payments, so that rounding a payment cannot pass the cap.
    const payment =
      (paid * loading.denominator * (100n * rise.denominator + rise.numerator)) /
      (100n * rise.denominator * loading.numerator * monthsOf(last.product) * payments);
    const limit = payment * payments * price.denominator;
    if (price.numerator <= limit) return [];
    const factor = Number((limit * precision) / price.numerator) / Number(precision);
    return [[coverGroup, [{ id: 'renewalCap', factor }]]];
  });
  return Object.fromEntries(caps);
}
