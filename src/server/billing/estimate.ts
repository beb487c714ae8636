// The next statement as things stand.
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { balancesOf } from '#domain/billing/balances.ts';
import { costOf } from '#domain/billing/period-cost.ts';
import { periodsOf } from '#domain/billing/periods.ts';
import { positionOf } from '#domain/billing/position.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import { termFrom } from '#domain/policy/policy.ts';
import { withoutTerms } from '#domain/proposal/state/proposal.ts';
import { withDeposit } from '#domain/rating/premium.ts';
import { addDays } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Statement } from '#schemas/generated/api.ts';
import { found } from '#server/platform/index.ts';
import { standingIn } from '#server/policies/index.ts';
import { plannedDays } from './collect.ts';
import { dueDayOf } from './days.ts';
import { feesToOpen } from './fees.ts';
import { amountDueWith, transactionFor } from './invoice.ts';
import { presentLine, type Item } from './lines.ts';
import { midnightOn, type BillingState, type Term } from './state.ts';
import { balanceBefore, itemsOf, methodsUsed } from './statements.ts';
import { coverEndsAt, nextPeriod, unbilledIn, type TermPeriod } from './timetable.ts';

type Coming = TermPeriod & Pick<Statement, 'renewal'>;

/** The next term's first period. For the few days of the last month before it is priced, at today's price. */
async function renewalPeriod(billing: BillingState): Promise<Coming | undefined> {
  const { services, db, visit, account, term: last, offer } = billing;
  const { renewal } = standingIn(billing).cover;
  if (renewal !== 'OFFERED' && !(renewal === 'AUTOMATIC' && last.isMonthly)) return undefined;
  const product = offer
    ? found(await services.archive.find(db, visit.brand, offer.configHash), 'product')
    : last.product;
  // A promotion, a waiver and a deposit all end with the term that they were for.
  const unoffered = {
    ...withoutTerms(last.version.state),
    promotion: undefined,
    isRenewal: true,
  };
  const state = withDeposit(product.definition, offer?.state ?? unoffered);
  const dates = termFrom(product.definition, last.days.end, last.policy.expiredAt);
  const days = {
    start: last.days.end,
    end: dateAt(dates.expiredAt, product.definition.formats.timeZone),
  };
  const payments = scheduleOf(product, state)?.payments ?? 1;
  const version = { ...last.version, effectiveAt: dates.inceptedAt, state };
  const term: Term = {
    policy: { ...last.policy, ...dates, policyId: 'next' },
    product,
    version,
    versions: [version],
    days,
    isMonthly: payments > 1,
    periods: periodsOf(days, payments, account.billingDayMoves),
  };
  return { term, period: found(term.periods[0], 'period'), renewal };
}

function coverOf(billing: BillingState, next: Coming): Item[] {
  return costOf(next.term, next.period).map((line) => ({
    ...line,
    ...transactionFor(billing, next, line),
    fee: null,
    paymentId: null,
  }));
}

function feesOf(billing: BillingState, { term, period }: Coming): Item[] {
  return feesToOpen(billing, term)
    .filter(({ waived }) => !waived)
    .map(({ id, on, amount }) => ({
      type: 'INVOICE',
      source: null,
      amount,
      taxAmount: 0,
      effectiveAt: midnightOn(billing, period.start),
      statementNumber: billing.statements.length + 1,
      cover: null,
      fee: { id, on, policyId: term.policy.policyId },
      paymentId: null,
    }));
}

/** Empty if there is to be none. */
export async function estimateOf(billing: BillingState): Promise<Statement[]> {
  const next: Coming | undefined = nextPeriod(billing) ?? (await renewalPeriod(billing));
  if (!next && unbilledIn(billing).length === 0) return [];
  const number = billing.statements.length + 1;
  const methods = await methodsUsed(billing);
  const withNext = next ? { ...billing, terms: [...billing.terms, next.term] } : billing;
  const lineItems = [
    ...itemsOf(billing),
    ...(next ? [...feesOf(billing, next), ...coverOf(billing, next)] : []),
  ]
    .filter(({ statementNumber }) => statementNumber === number)
    .map((item) =>
      presentLine(withNext, methods, movesMoney(item.type) ? item : { ...item, status: 'DRAFT' }),
    );
  const balances = balancesOf(balanceBefore(billing, number), lineItems);
  const issuedOn =
    next?.period.start ??
    dateAt(coverEndsAt(billing), billing.term.product.definition.formats.timeZone);
  const dueOn = dueDayOf(billing, issuedOn);
  const amountDue = amountDueWith(billing, balances.subtotalBalance);
  return [
    {
      statementId: 'next',
      statementNumber: number,
      createdAt: midnightOn(billing, issuedOn).toISOString(),
      status: 'DRAFT',
      periodStart: next?.period.start,
      periodEnd: next && addDays(next.period.end, -1),
      ...balances,
      amountDue,
      amountOutstanding: 0,
      owedFromEarlier: Math.max(0, positionOf(billing).owed),
      paymentDueAt: midnightOn(billing, dueOn).toISOString(),
      collectionDate: amountDue > 0 ? plannedDays(billing, dueOn, issuedOn)?.collectOn : undefined,
      final: !next && billing.term.policy.terminatedAt !== null,
      renewal: next?.renewal,
      lineItems,
    },
  ];
}
