// What ending a policy comes to in money: the one figure for the screens and the e-mail.
import { askingDay } from '#domain/billing/collection-days.ts';
import type { FeeCharge } from '#domain/billing/fees.ts';
import { costOf } from '#domain/billing/period-cost.ts';
import { isPending, totalAmount } from '#domain/billing/position.ts';
import { feesToPay } from '#domain/credit/payments.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import { sum, type Pence } from '#domain/money.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Closing } from '#schemas/generated/api.ts';
import { findAccount } from '#server/money/index.ts';
import type { Database, Services, Visit } from '#server/platform/index.ts';
import type { PolicyRow } from '#server/policies/index.ts';
import { feesToOpen, feesToReturn } from './fees.ts';
import { goodwillOn } from './goodwill.ts';
import { leastPayment, readBilling, usableMethod, type BillingState, type Term } from './state.ts';
import { coverEndsAt, hasNextStatement, nextPeriod } from './timetable.ts';

/** The adjustment that ends it. */
interface Cancellation {
  policyId: string;
  effectiveAt: Date;
  ending: PolicyRow['ending'];
  fees: FeeCharge[];
  amountDue: Pence;
  confirmedAt: Date | null;
}

function withEnding(
  billing: BillingState,
  { policyId, effectiveAt, ending }: Cancellation,
): BillingState {
  const ended = (term: Term): Term =>
    term.policy.policyId === policyId
      ? { ...term, policy: { ...term.policy, terminatedAt: effectiveAt, ending } }
      : term;
  return { ...billing, terms: billing.terms.map(ended), term: ended(billing.term) };
}

/** A credit counts only once a statement shows it. A bill that is asked for before then is taken whole. */
function takenFirst(billing: BillingState): Pence {
  if (!hasNextStatement(billing) || !usableMethod(billing)) return 0;
  const { timeZone } = billing.term.product.definition.formats;
  const issuedOn = nextPeriod(billing)?.period.start ?? dateAt(coverEndsAt(billing), timeZone);
  return sum(
    billing.statements
      .filter(({ isAwaited, collection }) => isAwaited && askingDay(collection) < issuedOn)
      .map(({ amountDue }) => amountDue),
  );
}

/** What the account's fees come to once it is confirmed, and the parts that the ending brings about. */
function feesIn(
  billing: BillingState,
  { policyId, fees, confirmedAt }: Cancellation,
): { total: Pence; charged: Pence; returned: Pence } {
  const { terms, entries } = billing;
  const posted = entries.filter(({ fee }) => fee);
  const own = posted.filter(({ fee }) => fee?.policyId === policyId);
  const toOpen = feesToPay(terms.flatMap((term) => feesToOpen(billing, term)));
  const toCharge = confirmedAt ? 0 : feesToPay(fees);
  const toReturn = totalAmount(terms.flatMap((term) => feesToReturn(billing, term)));
  return {
    total: totalAmount(posted) + toOpen + toCharge - toReturn,
    charged: toCharge + totalAmount(own.filter(({ fee }) => fee?.on === 'cancellation')),
    returned: toReturn - totalAmount(own.filter(({ fee }) => fee?.undoes?.as === 'returned')),
  };
}

function closingIn(billing: BillingState, cancellation: Cancellation): Closing {
  const { ending, amountDue, confirmedAt } = cancellation;
  const { terms, entries, payments, refunds, account } = billing;
  const cover = terms.flatMap((term) => term.periods.flatMap((one) => costOf(term, one)));
  const fees = feesIn(billing, cancellation);
  const cost = Math.max(0, totalAmount(cover) + fees.total - goodwillOn(billing));
  const moved = totalAmount(entries.filter(({ type }) => movesMoney(type)));
  const unpaid = cost + moved + totalAmount(refunds.filter(isPending));
  const forgiven = -totalAmount(entries.filter(({ type }) => type.endsWith('JOURNAL')));

  const coming = payments.filter((one) => isPending(one) && !(one.isRetry && one.isWithdrawn));
  const isPaidUp = !hasNextStatement(billing) && unpaid <= forgiven;
  const stopped = isPaidUp
    ? totalAmount(coming.filter(({ source }) => source === 'GOCARDLESS'))
    : 0;
  const first = takenFirst(billing);
  const onItsWay = totalAmount(coming) - stopped;
  const left = unpaid - onItsWay - first;

  const sent = refunds.filter(
    ({ status, createdAt }) => confirmedAt && createdAt >= confirmedAt && status !== 'FAILED',
  );
  const refund = totalAmount(sent) + Math.max(0, -left);
  const debt = left - forgiven < leastPayment(billing) ? 0 : left - forgiven;
  const unusedDeposit = cover.filter(
    ({ coverType, coverGroup }) => coverType === 'DEPOSIT' && coverGroup === 'returned',
  );
  // Cover that never ran is refunded whole, with nothing to set out.
  const effects: Closing['lines'] =
    ending === 'CANCELLED'
      ? [
          { kind: 'credit', amount: Math.min(0, amountDue - feesToPay(cancellation.fees)) },
          { kind: 'deposit', amount: totalAmount(unusedDeposit) },
          { kind: 'feesReturned', amount: 0 - fees.returned },
          { kind: 'fees', amount: fees.charged },
        ]
      : [];
  const credit = 0 - totalAmount(effects);
  const lines: Closing['lines'] = [
    ...effects,
    { kind: 'balance', amount: unpaid - totalAmount(sent) + credit },
    { kind: 'onItsWay', amount: 0 - onItsWay },
    { kind: 'takenFirst', amount: refund > 0 ? 0 - first : 0 },
    { kind: 'writtenOff', amount: debt - Math.max(0, left) },
  ];
  return {
    refund,
    offset: Math.max(0, credit - refund),
    stopped,
    onItsWay,
    toPay: first + debt,
    inArrears: account.arrears.length > 0,
    lines: lines.filter(({ amount }) => amount !== 0),
  };
}

/** Undefined for an adjustment that does not end the policy. It need not be confirmed yet. */
export async function closingOf(
  services: Services,
  db: Database,
  visit: Visit,
  { accountId }: PolicyRow,
  row: Cancellation | undefined,
): Promise<Closing | undefined> {
  if (!row?.ending) return undefined;
  const billing = await readBilling(services, db, visit, await findAccount(db, accountId));
  return closingIn(withEnding(billing, row), row);
}
