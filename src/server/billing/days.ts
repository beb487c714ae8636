// The billing day says when periods start. The payment day says when their statements fall due.
import { billingDayOf, defaultPaymentDay, nextOnDay } from '#domain/billing/periods.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import { ApiProblem } from '#server/platform/http/problem.ts';
import { changeAccount, type Books } from './books.ts';
import { coverRuns, nextPeriod } from './timetable.ts';

export function daysOf({
  account,
  term,
}: Books): Pick<CustomerAccount, 'billingDay' | 'paymentDay'> {
  if (!term.isMonthly) return {};
  const billingDay = billingDayOf(term.days, account.billingDayMoves);
  return { billingDay, paymentDay: account.paymentDay ?? defaultPaymentDay(billingDay) };
}

export function dueDayOf(books: Books, issuedOn: LocalDate): LocalDate {
  const { paymentDay } = daysOf(books);
  return paymentDay ? nextOnDay(issuedOn, paymentDay) : issuedOn;
}

/** It applies from the next statement, so that one which is issued cannot be put off for ever. */
export async function choosePaymentDay(books: Books, paymentDay: number): Promise<void> {
  if (!books.term.isMonthly || !coverRuns(books)) {
    throw new ApiProblem(
      409,
      'no-payment-day',
      'Only a policy that is still paid monthly has a payment day.',
    );
  }
  await changeAccount(books, { paymentDay });
}

export function mayMoveBillingDay({ account, term, visit }: Books): boolean {
  const { inceptedAt, expiredAt, terminatedAt } = term.policy;
  const isInForce = inceptedAt <= visit.now && visit.now < expiredAt && !terminatedAt;
  return term.isMonthly && isInForce && account.status === 'ACTIVE' && account.arrears.length === 0;
}

/** What has been invoiced stands. The next period bridges the gap to the new day. */
export async function moveBillingDay(books: Books, day: number): Promise<void> {
  if (!books.visit.brand.settings.features.allowModifyBillingDay) {
    throw new ApiProblem(
      403,
      'billing-day-off',
      'This brand does not let the billing day be moved.',
    );
  }
  if (!mayMoveBillingDay(books)) {
    const detail =
      'The policy must be paid monthly, in force and not ending, with nothing outstanding.';
    throw new ApiProblem(409, 'billing-day-fixed', detail);
  }
  if (day === daysOf(books).billingDay) return;
  const from = nextPeriod(books)?.period.start ?? books.term.days.end;
  await changeAccount(books, {
    billingDayMoves: [...books.account.billingDayMoves, { from, day }],
  });
}
