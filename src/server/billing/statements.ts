// Statements are read from the ledger, so each carries forward exactly what the next brings forward.
import { inArray } from 'drizzle-orm';
import { outstandingIn } from '#domain/billing/arrears.ts';
import { balancesOf } from '#domain/billing/balances.ts';
import { isPending, totalAmount } from '#domain/billing/position.ts';
import { billStatuses, type BillStatus } from '#domain/billing/unpaid.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { chargeDateOf } from '#domain/standing/payment.ts';
import { addDays } from '#foundation/calendar.ts';
import type { LedgerQuery, LedgerTransaction, Statement } from '#schemas/generated/api.ts';
import {
  paymentMethods,
  type Entry,
  type MethodRow,
  type PaymentRow,
  type RefundRow,
} from '#server/money/index.ts';
import { found } from '#server/platform/index.ts';
import { standingFees } from './fees.ts';
import { presentLine, type Item } from './lines.ts';
import { midnightOn, type BillingState } from './state.ts';
import { coverRuns, nextPeriod, unbilledIn } from './timetable.ts';

export function methodsUsed({ db, payments }: BillingState): Promise<MethodRow[]> {
  const ids = payments.flatMap(({ methodId }) => methodId ?? []);
  return db.select().from(paymentMethods).where(inArray(paymentMethods.id, ids));
}

/** The bank's day for a Direct Debit, unless it was stopped before that day came. */
function chargedAt(billing: BillingState, payment: PaymentRow | undefined): Date | undefined {
  const day = payment && chargeDateOf(payment);
  if (!day || payment.source !== 'GOCARDLESS') return undefined;
  return isPending(payment) || day <= billing.visit.today ? midnightOn(billing, day) : undefined;
}

/** The ledger has the instant at which we heard of a payment. A statement gives the day it was taken. */
function postedIn(billing: BillingState): Entry[] {
  return billing.entries.map((entry) => {
    const payment = billing.payments.find(({ id }) => entry.key === `PAYMENT ${id}`);
    return { ...entry, effectiveAt: chargedAt(billing, payment) ?? entry.effectiveAt };
  });
}

/** The payments and refunds that are on their way or that never moved any money. */
function unpostedIn(billing: BillingState): Item[] {
  const { entries, statements, payments, refunds } = billing;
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
        effectiveAt: ('chargeDate' in row && chargedAt(billing, row)) || row.createdAt,
        statementNumber: Math.max(1, issued.length),
        paymentId: 'paymentId' in row ? row.paymentId : row.id,
        cover: null,
        fee: null,
      },
    ];
  };
  const wanted = payments.filter((payment) => isPending(payment) || !payment.isWithdrawn);
  return [
    ...wanted.flatMap((payment) => unposted('PAYMENT', payment)),
    ...refunds.flatMap((refund) => (refund.isWithdrawn ? [] : unposted('REFUND', refund))),
  ];
}

export function itemsOf(billing: BillingState): Item[] {
  const items = [...postedIn(billing), ...unpostedIn(billing)];
  const money = items.filter(({ type }) => movesMoney(type));
  return [
    ...items.filter(({ type }) => !movesMoney(type)),
    ...money.toSorted((a, b) => Number(a.effectiveAt) - Number(b.effectiveAt)),
  ];
}

export function balanceBefore({ entries }: BillingState, number: number): Pence {
  return totalAmount(entries.filter(({ statementNumber }) => statementNumber < number));
}

/** A final statement speaks for the whole account, so it is settled only once they all are. */
function closingStatus(statuses: readonly BillStatus[]): BillStatus['status'] {
  const any = (wanted: string): boolean => statuses.some(({ status }) => status === wanted);
  if (any('FAILED')) return 'FAILED';
  return any('PENDING') ? 'PENDING' : 'SETTLED';
}

/** Newest first. */
export async function statementsOf(billing: BillingState): Promise<Statement[]> {
  const { statements, payments, account } = billing;
  const [methods, items] = [await methodsUsed(billing), itemsOf(billing)];
  const statuses = billStatuses(billing, outstandingIn(account.arrears));
  const isClosed = !coverRuns(billing) && !nextPeriod(billing) && unbilledIn(billing).length === 0;
  return statements.toReversed().map(({ statementId, number, collection, ...row }): Statement => {
    const lineItems = items
      .filter(({ statementNumber }) => statementNumber === number)
      .map((item) => presentLine(billing, methods, item));
    const payment = payments.find((one) => one.statementId === statementId);
    const own = found(statuses[number - 1], 'statement');
    const final = isClosed && number === statements.length;
    return {
      statementId,
      statementNumber: number,
      createdAt: row.createdAt.toISOString(),
      periodStart: row.periodStart ?? undefined,
      periodEnd: row.periodEnd ? addDays(row.periodEnd, -1) : undefined,
      ...balancesOf(balanceBefore(billing, number), lineItems),
      ...own,
      status: final ? closingStatus(statuses) : own.status,
      amountDue: row.amountDue,
      paymentDueAt: midnightOn(billing, collection.dueOn).toISOString(),
      collectionDate: payment?.chargeDate ?? collection.notice?.collectOn,
      final,
      lineItems,
    };
  });
}

type Movement = Omit<LedgerTransaction, 'balance'> & { amount: number };

/** By date, oldest first, each with the balance that it left. */
export function ledgerOf(billing: BillingState, { unposted }: LedgerQuery): LedgerTransaction[] {
  const waivable = standingFees(billing).map(({ transactionId }) => transactionId);
  const posted = postedIn(billing).map((entry): Movement => {
    const { transactionId, statementNumber, postings } = entry;
    const { type, description, effectiveAt } = presentLine(billing, [], entry);
    return {
      transactionId,
      type,
      status: 'POSTED',
      description,
      effectiveAt,
      statementNumber,
      postings: [...postings],
      waivable: waivable.includes(transactionId) || undefined,
      amount: entry.amount,
    };
  });
  const others = (unposted ? unpostedIn(billing) : []).map((item): Movement => {
    const { type, description, effectiveAt } = presentLine(billing, [], item);
    const status = item.status === 'FAILED' ? 'FAILED' : 'PENDING';
    const { statementNumber } = item;
    return { type, status, description, effectiveAt, statementNumber, postings: [], amount: 0 };
  });
  let balance = 0;
  return [...posted, ...others]
    .toSorted((one, other) => Date.parse(one.effectiveAt) - Date.parse(other.effectiveAt))
    .map(({ amount, ...transaction }) => ({ ...transaction, balance: (balance += amount) }));
}
