// Giving notice of what is due, and asking for it when its day comes.
import { outstandingIn } from '#domain/billing/arrears.ts';
import {
  askingDay,
  collectionDays,
  type Collection,
  type CollectionDays,
} from '#domain/billing/collection-days.ts';
import { isPending, positionOf, totalAmount } from '#domain/billing/position.ts';
import type { Pence } from '#domain/money.ts';
import type { LocalDate } from '#renderer/engine/calendar.ts';
import type { NewPayment } from '../payments/payments.ts';
import { requestPayment } from '../payments/requests.ts';
import { changeAccount, changeStatement, leastPayment, usableMethod, type Books } from './books.ts';
import { mailAccountHolder } from './mail.ts';

type Purpose = Pick<NewPayment, 'amount' | 'statementId' | 'isRetry'>;

/** Undefined when there is nothing to collect from. */
export function plannedDays(
  books: Books,
  dueOn: LocalDate,
  noticeOn: LocalDate,
): CollectionDays | undefined {
  const method = usableMethod(books);
  const { noticeWorkingDays } = books.term.product.definition.settings.billing;
  const { bankHolidays } = books.visit.brand.settings;
  return (
    method && collectionDays(method.type, dueOn, noticeOn, { noticeWorkingDays, bankHolidays })
  );
}

export async function askFor(
  books: Books,
  purpose: Purpose,
  chargeDate?: LocalDate,
): Promise<void> {
  const { services, db, visit, account, term } = books;
  const method = usableMethod(books);
  if (!method) return;
  const { formats, settings } = term.product.definition;
  const request = {
    currency: formats.currency,
    description: account.accountCode,
    statementDescriptor: settings.checkout.statementDescriptor,
    chargeDate,
  };
  const payment = { ...purpose, accountId: account.accountId, request };
  books.payments.push(await requestPayment(services, db, visit, method, payment));
}

async function withNotice(
  books: Books,
  collection: Collection,
  purpose: Purpose,
): Promise<Collection> {
  const { dueOn, notice } = collection;
  const method = usableMethod(books);
  if (notice?.methodId === method?.id) return collection;
  const days = plannedDays(books, dueOn, books.visit.today);
  if (!method || !days) return { dueOn };
  const isDirectDebit = method.type === 'BACS_DEBIT';
  await mailAccountHolder(books, 'payment-due', { ...purpose, ...days, isDirectDebit });
  return { dueOn, notice: { ...days, methodId: method.id } };
}

async function pursue(
  books: Books,
  planned: Collection,
  purpose: Purpose,
): Promise<{ collection: Collection; isAwaited: boolean }> {
  if (purpose.amount < leastPayment(books))
    return { collection: { dueOn: planned.dueOn }, isAwaited: false };
  const collection = await withNotice(books, planned, purpose);
  const isAwaited = askingDay(collection) > books.visit.today;
  if (!isAwaited) await askFor(books, purpose, collection.notice?.collectOn);
  return { collection, isAwaited };
}

/** Never more than the notice said, and less if money or a credit has come since. */
export async function collectStatements(books: Books): Promise<void> {
  let left: Pence = positionOf(books).uncollected - outstandingIn(books.account.arrears);
  for (const statement of books.statements.filter(({ isAwaited }) => isAwaited)) {
    const amount = Math.max(0, Math.min(statement.amountDue, left));
    left -= amount;
    const { statementId, collection, amountDue } = statement;
    const outcome = await pursue(books, collection, { amount, statementId });
    if (outcome.isAwaited && outcome.collection === collection && amount === amountDue) continue;
    await changeStatement(books, statement, {
      ...outcome,
      amountDue: amount < leastPayment(books) ? 0 : amount,
    });
  }
}

export async function collectArrears(books: Books): Promise<void> {
  const { retry, arrears } = books.account;
  if (!retry) return;
  const underWay = books.payments.filter(
    (one) => isPending(one) && one.isRetry && !one.isWithdrawn,
  );
  const amount = outstandingIn(arrears) - totalAmount(underWay);
  const { collection, isAwaited } = await pursue(books, retry, { amount, isRetry: true });
  await changeAccount(books, { retry: isAwaited ? collection : null });
}
