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
import { positionOf } from '#domain/billing/position.ts';
import type { Pence } from '#domain/money.ts';
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import type { NewPayment } from '#server/money/payments/payments.ts';
import { requestPayment } from '#server/money/payments/requests.ts';
import type { MethodRow } from '#server/money/payments/tables.ts';
import { standingIn } from '../policies/standing.ts';
import { changeAccount, changeStatement, leastPayment, usableMethod, type Books } from './books.ts';
import { mailAccountHolder } from './mail.ts';

type Purpose = Pick<NewPayment, 'amount' | 'statementId' | 'isRetry'>;

function bankRules({ term, visit }: Books): BankRules {
  const { noticeWorkingDays } = term.product.definition.settings.billing;
  return { noticeWorkingDays, bankHolidays: visit.brand.settings.bankHolidays };
}

/** Undefined when there is nothing to collect from. */
export function plannedDays(
  books: Books,
  dueOn: LocalDate,
  noticeOn: LocalDate,
): CollectionDays | undefined {
  const method = usableMethod(books);
  return method && collectionDays(method.type, dueOn, noticeOn, bankRules(books));
}

/** The customer has until the day of a retry to pay. A card is never charged on the day of its notice. */
function retryDay(books: Books, { type }: MethodRow, dueOn: LocalDate): LocalDate {
  const { today } = books.visit;
  if (dueOn > today) return retryDueDay(type, dueOn, bankRules(books));
  const { retryAfterDays } = books.term.product.definition.settings.billing;
  return type === 'CARD' ? addDays(today, retryAfterDays) : today;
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
  if (!method) return { dueOn };
  const { today } = books.visit;
  const from = purpose.isRetry ? retryDay(books, method, dueOn) : dueOn;
  const days = collectionDays(method.type, from, today, bankRules(books));
  await mailAccountHolder(books, 'payment-due', {
    ...purpose,
    ...days,
    isDirectDebit: method.type === 'BACS_DEBIT',
    mayPayFirst: purpose.isRetry && days.askOn > today,
  });
  return { dueOn, notice: { ...days, methodId: method.id, amount: purpose.amount } };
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

/** Never more than the notice said, nor what is on its way already. */
export async function collectArrears(books: Books): Promise<void> {
  const { retry } = books.account;
  if (!retry) return;
  const { toPay } = standingIn(books).payment;
  const told = retry.notice?.methodId === books.method?.id ? retry.notice?.amount : undefined;
  const amount = Math.min(toPay, told ?? toPay);
  const { collection, isAwaited } = await pursue(books, retry, { amount, isRetry: true });
  await changeAccount(books, { retry: isAwaited ? collection : null });
}
