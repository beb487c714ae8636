// Fees, the deposit, the charge for credit and commission, worked out apart from the product.
import { expect } from 'vitest';
import { total } from '../billing.ts';
import { charges, fees } from '../charges.ts';
import { coverEndOf, daysApart, periodsGiven, plusMonths, priceOf } from './day-by-day.ts';
import { roundingIn, type Term } from './day-by-day.ts';
import { storyOf, termOf, type Life } from './life.ts';
import type { World } from './world.ts';

const { depositPercent, chargePercent } = charges.monthly;
const months = [...Array(12).keys()];
const prepaidBy = new WeakMap<Term, number[]>();

/** By month. A term is first seen as it was sold, and no change moves its deposit. */
function prepaidOf(term: Term) {
  if (!prepaidBy.has(term)) {
    const [{ answers }] = term.timeline;
    const prices = months.map((month) =>
      priceOf(answers, 1, month < (term.promotion?.payments ?? 0) ? term.promotion : undefined),
    );
    const ahead = Math.max(0, Math.round((total(prices) * depositPercent) / 100) - prices[0]);
    const shares = prices.map((price) => Math.round((price * ahead) / total(prices.slice(1))));
    prepaidBy.set(term, shares.with(0, 0));
  }
  return prepaidBy.get(term)!;
}

function feesOf(term: Term, isRenewal: boolean) {
  const { isDriveaway, start, cancelledFrom, changes = 0, hasLeft } = term;
  if (isDriveaway || (cancelledFrom && daysApart(start, cancelledFrom) <= 14)) return 0;
  const opening = isRenewal ? fees.renewal : fees.purchase;
  return opening + changes * fees.adjustment + (hasLeft ? fees.cancellation : 0);
}

function chargeFor(price: number, term: Term, periodStart: string) {
  if (periodStart === term.start) return 0;
  const month = months.findLast((one) => plusMonths(term.start, one) <= periodStart)!;
  return Math.round((Math.max(0, price - prepaidOf(term)[month]) * chargePercent) / 100);
}

/** What is owed beside the premium. `deposit` is the most of it that may still be held. */
export function extrasOf(life: Life) {
  const [{ world, cover }, term] = [life, termOf(life)];
  if (!world.hasCharges) return { fees: 0, credit: 0, deposit: 0 };
  const ahead = cover.isMonthly ? total(prepaidOf(term)) : 0;
  return {
    fees: total(cover.terms.map((one, at) => feesOf(one, at > 0))),
    credit: total(periodsGiven(cover, world.today, chargeFor).map(({ cost }) => cost)),
    deposit: coverEndOf(term) > world.today && coverEndOf(term) > term.start ? ahead : 0,
  };
}

export async function expectChargesToBeFair({ query, lives }: World) {
  const rows = await query(`select account_id, book, -sum(amount)::int as sum, count(*)::int
    from ledger_postings join ledger_transactions using (transaction_id) group by 1, 2`);
  for (const life of lives.filter((one) => !termOf(one).isDriveaway)) {
    const bookOf = (name: string) =>
      rows.find(
        ({ account_id, book }) => account_id === life.customer.accountId && book === name,
      ) ?? { sum: 0, count: 0 };
    const [due, told, premium] = [extrasOf(life), storyOf(life), bookOf('premium')];
    expect(bookOf('fees').sum, `${told}Fees`).toBe(due.fees);
    const credit = bookOf('credit_charges').sum;
    expect(
      Math.abs(credit - due.credit),
      `${told}${credit} was charged for credit`,
    ).toBeLessThanOrEqual(roundingIn(life.cover));
    expect(bookOf('deposits').sum, `${told}Deposit`).toBeGreaterThanOrEqual(0);
    expect(bookOf('deposits').sum, `${told}Deposit`).toBeLessThanOrEqual(due.deposit);
    const commission = (premium.sum * charges.commissionPercent) / 100;
    expect(
      Math.abs(bookOf('commission_payable').sum - commission),
      `${told}Commission`,
    ).toBeLessThanOrEqual(premium.count / 2);
  }
}
