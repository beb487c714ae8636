// The billing day says when periods start. The payment day says when their statements fall due.
import { billingDayOf, defaultPaymentDay, nextOnDay } from '#domain/billing/periods.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import { ApiProblem } from '#server/platform/index.ts';
import { changeAccount, type BillingState } from './state.ts';
import { coverRuns, nextPeriod } from './timetable.ts';

export function daysOf({
  account,
  term,
}: BillingState): Pick<CustomerAccount, 'billingDay' | 'paymentDay'> {
  if (!term.isMonthly) return {};
  const billingDay = billingDayOf(term.days, account.billingDayMoves);
  return { billingDay, paymentDay: account.paymentDay ?? defaultPaymentDay(billingDay) };
}

export function dueDayOf(billing: BillingState, issuedOn: LocalDate): LocalDate {
  const { paymentDay } = daysOf(billing);
  return paymentDay ? nextOnDay(issuedOn, paymentDay) : issuedOn;
}

/** It applies from the next statement, so that one which is issued cannot be put off for ever. */
export async function choosePaymentDay(billing: BillingState, paymentDay: number): Promise<void> {
  if (!billing.term.isMonthly || !coverRuns(billing)) {
    throw new ApiProblem(
      409,
      'no-payment-day',
      'Only a policy that is still paid monthly has a payment day.',
    );
  }
  await changeAccount(billing, { paymentDay });
}

export function mayMoveBillingDay({ account, term, visit }: BillingState): boolean {
  const { inceptedAt, expiredAt, terminatedAt } = term.policy;
  const isInForce = inceptedAt <= visit.now && visit.now < expiredAt && !terminatedAt;
  return term.isMonthly && isInForce && account.status === 'ACTIVE' && account.arrears.length === 0;
}

/** What has been invoiced stands. The next period bridges the gap to the new day. */
export async function moveBillingDay(billing: BillingState, day: number): Promise<void> {
  if (!billing.visit.brand.settings.features.allowModifyBillingDay) {
    throw new ApiProblem(
      403,
      'billing-day-off',
      'This brand does not let the billing day be moved.',
    );
  }
  if (!mayMoveBillingDay(billing)) {
    const detail =
      'The policy must be paid monthly, in force and not ending, with nothing outstanding.';
    throw new ApiProblem(409, 'billing-day-fixed', detail);
  }
  if (day === daysOf(billing).billingDay) return;
  const from = nextPeriod(billing)?.period.start ?? billing.term.days.end;
  await changeAccount(billing, {
    billingDayMoves: [...billing.account.billingDayMoves, { from, day }],
  });
  const { services, db, visit, account } = billing;
  await services.hooks.policyChanged(services, db, visit, account.accountId, 'billing-day');
}
