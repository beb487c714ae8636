// Giving notice of what is due, and asking for it when its day comes.
import { outstandingIn } from '#domain/billing/arrears.ts';
import {
  askingDay,
  collectionDays,
  retryDueDay,
  type BankRules,
  type Collection,
  type CollectionDays,
} from '#domain/billing/collection-days.ts';
import { isPending, positionOf } from '#domain/billing/position.ts';
import type { Pence } from '#domain/money.ts';
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import {
  requestPayment,
  withdrawPayment,
  type MethodRow,
  type NewPayment,
} from '#server/money/index.ts';
import { standingIn } from '#server/policies/index.ts';
import { mailAccountHolder } from './mail.ts';
import {
  changeAccount,
  changeStatement,
  leastPayment,
  usableMethod,
  type BillingState,
} from './state.ts';
import { hasNextStatement } from './timetable.ts';

type Purpose = Pick<NewPayment, 'amount' | 'statementId' | 'isRetry'>;

function bankRules({ term, visit }: BillingState): BankRules {
  const { noticeWorkingDays } = term.product.definition.settings.billing;
  return { noticeWorkingDays, bankHolidays: visit.brand.settings.bankHolidays };
}

/** Undefined when there is nothing to collect from. */
export function plannedDays(
  billing: BillingState,
  dueOn: LocalDate,
  noticeOn: LocalDate,
): CollectionDays | undefined {
  const method = usableMethod(billing);
  return method && collectionDays(method.type, dueOn, noticeOn, bankRules(billing));
}

/** The customer has until the day of a retry to pay. A card is never charged on the day of its notice. */
function retryDay(billing: BillingState, { type }: MethodRow, dueOn: LocalDate): LocalDate {
  const { today } = billing.visit;
  if (dueOn > today) return retryDueDay(type, dueOn, bankRules(billing));
  const { retryAfterDays } = billing.term.product.definition.settings.billing;
  return type === 'CARD' ? addDays(today, retryAfterDays) : today;
}

export async function requestCollection(
  billing: BillingState,
  purpose: Purpose,
  chargeDate?: LocalDate,
): Promise<void> {
  const { services, db, visit, account, term } = billing;
  const method = usableMethod(billing);
  if (!method) return;
  const { formats, settings } = term.product.definition;
  const request = {
    currency: formats.currency,
    description: account.accountCode,
    statementDescriptor: settings.checkout.statementDescriptor,
    chargeDate,
  };
  const payment = { ...purpose, accountId: account.accountId, request };
  billing.payments.push(await requestPayment(services, db, visit, method, payment));
}

async function withNotice(
  billing: BillingState,
  collection: Collection,
  purpose: Purpose,
): Promise<Collection> {
  const { dueOn, notice } = collection;
  const method = usableMethod(billing);
  if (notice?.methodId === method?.id) return collection;
  if (!method) return { dueOn };
  const { today } = billing.visit;
  const from = purpose.isRetry ? retryDay(billing, method, dueOn) : dueOn;
  const days = collectionDays(method.type, from, today, bankRules(billing));
  const { isRetry = false } = purpose;
  await mailAccountHolder(billing, 'payment-due', {
    ...purpose,
    isRetry,
    ...days,
    isDirectDebit: method.type === 'BACS_DEBIT',
    mayPayFirst: isRetry && days.askOn > today,
  });
  return { dueOn, notice: { ...days, methodId: method.id, amount: purpose.amount } };
}

async function notifyAndCollect(
  billing: BillingState,
  planned: Collection,
  purpose: Purpose,
): Promise<{ collection: Collection; isAwaited: boolean }> {
  if (purpose.amount < leastPayment(billing))
    return { collection: { dueOn: planned.dueOn }, isAwaited: false };
  const collection = await withNotice(billing, planned, purpose);
  const isAwaited = askingDay(collection) > billing.visit.today;
  if (!isAwaited) await requestCollection(billing, purpose, collection.notice?.collectOn);
  return { collection, isAwaited };
}

/** Never more than the notice said, and less if money or a credit has come since. */
export async function collectStatements(billing: BillingState): Promise<void> {
  let left: Pence = positionOf(billing).uncollected - outstandingIn(billing.account.arrears);
  for (const statement of billing.statements.filter(({ isAwaited }) => isAwaited)) {
    const amount = Math.max(0, Math.min(statement.amountDue, left));
    left -= amount;
    const { statementId, collection, amountDue } = statement;
    const outcome = await notifyAndCollect(billing, collection, { amount, statementId });
    if (outcome.isAwaited && outcome.collection === collection && amount === amountDue) continue;
    await changeStatement(billing, statement, {
      ...outcome,
      amountDue: amount < leastPayment(billing) ? 0 : amount,
    });
  }
}

/** Never more than the notice said, nor what is on its way already. */
export async function collectArrears(billing: BillingState): Promise<void> {
  const { retry } = billing.account;
  if (!retry) return;
  const { toPay } = standingIn(billing).payment;
  const told = retry.notice?.methodId === billing.method?.id ? retry.notice?.amount : undefined;
  const amount = Math.min(toPay, told ?? toPay);
  const { collection, isAwaited } = await notifyAndCollect(billing, retry, {
    amount,
    isRetry: true,
  });
  await changeAccount(billing, { retry: isAwaited ? collection : null });
}

/** One that has already gone to the bank settles, and is then a credit like any other. */
export async function withdrawNeedlessDebits(billing: BillingState): Promise<void> {
  const isPaidUp = !hasNextStatement(billing) && positionOf(billing).owed <= 0;
  for (const payment of billing.payments.filter(isPending)) {
    const isNeedless = payment.isRetry ? billing.account.arrears.length === 0 : isPaidUp;
    if (!isNeedless || payment.isWithdrawn || payment.source !== 'GOCARDLESS') continue;
    await withdrawPayment(billing.services, billing.db, payment.id);
  }
}
