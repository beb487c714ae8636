import { randomUUID } from 'node:crypto';
import { outstandingIn } from '#domain/billing/arrears.ts';
import { changeKindOf, type StateChange } from '#domain/billing/change-kind.ts';
import { correctionsOf, costOf, type CoverLine } from '#domain/billing/period-cost.ts';
import { positionOf, totalAmount } from '#domain/billing/position.ts';
import { chargePostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import type { NewTransaction } from '#server/money/accounts/ledger.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import type { PolicyRow } from '../policies/tables.ts';
import { addEntry, leastPayment, midnightOn, openBooks, type Books } from './books.ts';
import { dueDayOf } from './days.ts';
import { reviewAt } from './reminders.ts';
import { statements, type StatementRow } from './tables.ts';
import {
  hasNextStatement,
  isInvoiced,
  nextPeriod,
  unbilledIn,
  type TermPeriod,
} from './timetable.ts';

export function transactionFor(
  books: Books,
  { term, period }: TermPeriod,
  { amount, taxAmount: _tax, ...line }: CoverLine,
): Required<Pick<NewTransaction, 'type' | 'source' | 'effectiveAt' | 'statementNumber' | 'cover'>> {
  return {
    type: amount > 0 ? 'INVOICE' : 'CREDIT_NOTE',
    source: line.subType ? 'MTA' : null,
    effectiveAt: midnightOn(books, line.from),
    statementNumber: books.statements.length + 1,
    cover: { ...line, policyId: term.policy.policyId, period },
  };
}

async function postLines(
  books: Books,
  within: TermPeriod,
  lines: readonly CoverLine[],
): Promise<void> {
  for (const line of lines)
    await addEntry(books, transactionFor(books, within, line), chargePostings(line));
}

/** What the next statement asks for. Too little to take is left for the one after. */
export function amountDueWith(books: Books, charges: Pence): Pence {
  const amount = positionOf(books).overdue - outstandingIn(books.account.arrears) + charges;
  return amount >= leastPayment(books) ? amount : 0;
}

async function issue(books: Books, invoiced?: TermPeriod): Promise<void> {
  const { db, visit, account } = books;
  const amountDue = amountDueWith(books, totalAmount(unbilledIn(books)));
  const statement: StatementRow = {
    statementId: randomUUID(),
    accountId: account.accountId,
    number: books.statements.length + 1,
    policyId: (invoiced ?? books).term.policy.policyId,
    periodStart: invoiced?.period.start ?? null,
    periodEnd: invoiced?.period.end ?? null,
    amountDue,
    isAwaited: amountDue > 0,
    // Counted from the period's start, so that a run which is a day late does not cost a month.
    collection: { dueOn: dueDayOf(books, invoiced?.period.start ?? visit.today) },
    createdAt: visit.now,
  };
  await db.insert(statements).values(statement);
  books.statements.push(statement);
}

/** One for each period that has begun, and one for whatever no later statement would show. */
export async function issueStatements(books: Books): Promise<void> {
  for (
    let next = nextPeriod(books);
    next && next.period.start <= books.visit.today;
    next = nextPeriod(books)
  ) {
    await postLines(books, next, costOf(next.term, next.period));
    await issue(books, next);
  }
  const hasNews = unbilledIn(books).length > 0 || books.statements.length === 0;
  if (hasNews && !hasNextStatement(books)) await issue(books);
}

function correctionsTo(
  { entries }: Books,
  { term, period }: TermPeriod,
  change: StateChange,
): CoverLine[] {
  const { policy, product } = term;
  const posted = entries.flatMap(({ cover, amount, taxAmount }) =>
    cover?.policyId === policy.policyId && cover.period.start === period.start
      ? [{ ...cover, amount, taxAmount }]
      : [],
  );
  return correctionsOf(costOf(term, period), posted).map((line) => ({
    ...line,
    subType: changeKindOf(product, change, line),
  }));
}

/**
 * Call it for each adjustment. For every period that has been invoiced, it posts what the versions
 * now say that it costs, less what was posted. Collecting is left to the review, because the caller
 * may have a payment to record first.
 */
export async function billChange(
  services: Services,
  tx: Database,
  visit: Visit,
  policy: PolicyRow,
  change: StateChange,
): Promise<void> {
  const books = await openBooks(services, tx, visit, policy.accountId);
  const invoiced = books.terms
    .filter((term) => term.policy.policyId === policy.policyId)
    .flatMap((term) => term.periods.map((period) => ({ term, period })))
    .filter((each) => isInvoiced(books, each));
  for (const each of invoiced) await postLines(books, each, correctionsTo(books, each, change));
  await reviewAt(tx, policy, visit.now);
}
