// Statements are read from the ledger, so each carries forward exactly what the next brings forward.
import { inArray } from 'drizzle-orm';
import { outstandingIn } from '#domain/billing/arrears.ts';
import { balancesOf, standingOf } from '#domain/billing/balances.ts';
import { costOf } from '#domain/billing/period-cost.ts';
import { isPending, positionOf, totalAmount } from '#domain/billing/position.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import { sum, type Pence } from '#domain/money.ts';
import { addDays } from '#renderer/engine/calendar.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import type { LedgerQuery, LedgerTransaction, Statement } from '#schemas/generated/api.ts';
import {
  paymentMethods,
  type MethodRow,
  type PaymentRow,
  type RefundRow,
} from '../payments/tables.ts';
import { midnightOn, type Books } from './books.ts';
import { plannedDays } from './collect.ts';
import { dueDayOf } from './days.ts';
import { amountDueWith, transactionFor } from './invoice.ts';
import { presentLine, type Item } from './lines.ts';
import { coverEndsAt, coverRuns, nextPeriod, unbilledIn } from './timetable.ts';

function methodsUsed({ db, payments }: Books): Promise<MethodRow[]> {
  const ids = payments.flatMap(({ methodId }) => methodId ?? []);
  return db.select().from(paymentMethods).where(inArray(paymentMethods.id, ids));
}

/** The payments and refunds that are on their way or that never moved any money. */
function unpostedIn({ entries, statements, payments, refunds }: Books): Item[] {
  const unposted = (type: 'PAYMENT' | 'REFUND', row: PaymentRow | RefundRow): Item[] => {
    if (entries.some(({ key }) => key === `${type} ${row.id}`)) return [];
    const issued = statements.filter(
      ({ createdAt }) => isPending(row) || createdAt <= row.createdAt,
    );
    return [
      {
        type,
        source: row.source,
        status: row.status,
        amount: type === 'PAYMENT' ? -row.amount : row.amount,
        taxAmount: 0,
        effectiveAt: row.createdAt,
        statementNumber: Math.max(1, issued.length),
        paymentId: 'paymentId' in row ? row.paymentId : row.id,
        cover: null,
      },
    ];
  };
  const wanted = payments.filter((payment) => isPending(payment) || !payment.isWithdrawn);
  return [
    ...wanted.flatMap((payment) => unposted('PAYMENT', payment)),
    ...refunds.flatMap((refund) => unposted('REFUND', refund)),
  ];
}

function itemsOf(books: Books): Item[] {
  const items = [...books.entries, ...unpostedIn(books)];
  const money = items.filter(({ type }) => movesMoney(type));
  return [
    ...items.filter(({ type }) => !movesMoney(type)),
    ...money.toSorted((a, b) => Number(a.effectiveAt) - Number(b.effectiveAt)),
  ];
}

function balanceBefore({ entries }: Books, number: number): Pence {
  return totalAmount(entries.filter(({ statementNumber }) => statementNumber < number));
}

/** Newest first. */
export async function statementsOf(books: Books): Promise<Statement[]> {
  const { statements, payments, account, entries } = books;
  const [methods, items] = [await methodsUsed(books), itemsOf(books)];
  const debt = { owed: positionOf(books).owed, outstanding: outstandingIn(account.arrears) };
  const isClosed = !coverRuns(books) && !nextPeriod(books) && unbilledIn(books).length === 0;
  const charged = statements.map(({ number }) =>
    Math.max(
      0,
      totalAmount(entries.filter((one) => one.statementNumber === number && !movesMoney(one.type))),
    ),
  );
  return statements.toReversed().map(({ statementId, number, collection, ...row }): Statement => {
    const lineItems = items
      .filter(({ statementNumber }) => statementNumber === number)
      .map((item) => presentLine(books, methods, item));
    const payment = payments.find((one) => one.statementId === statementId);
    return {
      statementId,
      statementNumber: number,
      createdAt: row.createdAt.toISOString(),
      periodStart: row.periodStart ?? undefined,
      periodEnd: row.periodEnd ? addDays(row.periodEnd, -1) : undefined,
      ...balancesOf(balanceBefore(books, number), lineItems),
      ...standingOf(charged[number - 1] ?? 0, sum(charged.slice(number)), debt),
      owedFromEarlier: Math.max(0, debt.owed - sum(charged.slice(number - 1))),
      amountDue: row.amountDue,
      paymentDueAt: midnightOn(books, collection.dueOn).toISOString(),
      collectionDate: payment?.chargeDate ?? collection.notice?.collectOn,
      final: isClosed && number === statements.length,
      lineItems,
    };
  });
}

/** The next statement as things stand, if there is to be one. */
export async function estimateOf(books: Books): Promise<Statement[]> {
  const next = nextPeriod(books);
  if (!next && unbilledIn(books).length === 0) return [];
  const number = books.statements.length + 1;
  const cover = (next ? [next] : []).flatMap((within) =>
    costOf(within.term, within.period).map((line): Item => ({
      ...line,
      ...transactionFor(books, within, line),
      paymentId: null,
    })),
  );
  const methods = await methodsUsed(books);
  const lineItems = [...itemsOf(books), ...cover]
    .filter(({ statementNumber }) => statementNumber === number)
    .map((item) =>
      presentLine(books, methods, movesMoney(item.type) ? item : { ...item, status: 'DRAFT' }),
    );
  const balances = balancesOf(balanceBefore(books, number), lineItems);
  const issuedOn =
    next?.period.start ??
    dateAt(coverEndsAt(books), books.term.product.definition.formats.timeZone);
  const dueOn = dueDayOf(books, issuedOn);
  const amountDue = amountDueWith(books, balances.subtotalBalance);
  return [
    {
      statementId: 'next',
      statementNumber: number,
      createdAt: midnightOn(books, issuedOn).toISOString(),
      status: 'DRAFT',
      periodStart: next?.period.start,
      periodEnd: next && addDays(next.period.end, -1),
      ...balances,
      amountDue,
      amountOutstanding: 0,
      owedFromEarlier: Math.max(0, positionOf(books).owed),
      paymentDueAt: midnightOn(books, dueOn).toISOString(),
      collectionDate: amountDue > 0 ? plannedDays(books, dueOn, issuedOn)?.collectOn : undefined,
      final: !next && books.term.policy.terminatedAt !== null,
      lineItems,
    },
  ];
}

/** Oldest first. */
export function ledgerOf(books: Books, { unposted }: LedgerQuery): LedgerTransaction[] {
  let balance = 0;
  const posted = books.entries.map((entry): LedgerTransaction => {
    const { transactionId, statementNumber, postings } = entry;
    const { type, description, effectiveAt } = presentLine(books, [], entry);
    balance += entry.amount;
    return {
      transactionId,
      type,
      status: 'POSTED',
      description,
      effectiveAt,
      statementNumber,
      postings: [...postings],
      balance,
    };
  });
  const others = (unposted ? unpostedIn(books) : []).map((item): LedgerTransaction => {
    const { type, description, effectiveAt } = presentLine(books, [], item);
    const status = item.status === 'FAILED' ? 'FAILED' : 'PENDING';
    const { statementNumber } = item;
    return { type, status, description, effectiveAt, statementNumber, postings: [], balance };
  });
  return [...posted, ...others];
}
