// What a policy's versions say that a period costs, and what must be posted to make the ledger agree.
import type { LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { ProratedLine } from '#schemas/generated/api.ts';
import { changeWithin } from '../adjustment/price-change.ts';
import type { Period } from '../adjustment/proration.ts';
import { depositMoves } from '../credit/deposit.ts';
import type { Charge } from '../ledger/postings.ts';
import { percentOf } from '../money.ts';
import type { PolicyLife } from '../policy/policy.ts';
import type { Product } from '../product.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { tariffOf } from '../rating/edition.ts';
import { changeKindOf, type ChangeKind } from './change-kind.ts';

export interface CoverLine extends Omit<ProratedLine, 'side' | 'coverType'>, Charge {
  coverType: ProratedLine['coverType'] | 'DEPOSIT';
  /** It runs from this day to the end of its period. */
  from: LocalDate;
  /** Absent from the lines that open a period. */
  subType?: ChangeKind;
}

/** What the ledger keeps of a line, beside its postings. */
export interface PostedCover extends Omit<CoverLine, keyof Charge> {
  policyId: string;
  period: Period;
}

export interface Cover {
  product: Product;
  policy: PolicyLife;
  /** In the order in which they were made. */
  versions: readonly { effectiveAt: Date; state: ProposalState }[];
  periods: readonly Period[];
}

interface Step {
  day: LocalDate;
  /** Absent from the step that ends cover. */
  state?: ProposalState;
}

export function neverRan({ ending }: PolicyLife): boolean {
  return ending === 'NTU' || ending === 'VOIDED';
}

/** Each version holds from its day on, in place of whatever was dated later before it was made. */
function stepsOf({ product, policy, versions }: Cover): Step[] {
  const dayOf = (instant: Date): LocalDate => dateAt(instant, product.definition.formats.timeZone);
  const first = dayOf(policy.inceptedAt);
  const steps = versions.reduce<Step[]>((earlier, { effectiveAt, state }) => {
    const opens = earlier.length === 0 || effectiveAt < policy.inceptedAt;
    const day = opens ? first : dayOf(effectiveAt);
    return [...earlier.filter((step) => step.day <= day), { day, state }];
  }, []);
  if (!policy.terminatedAt) return steps;
  const last = dayOf(policy.terminatedAt);
  return [...steps.filter(({ day }) => day < last), { day: last }];
}

/** The opening price, then a credit and a charge for each change. */
function priceLines(cover: Cover, period: Period): CoverLine[] {
  const { product } = cover;
  const steps = stepsOf(cover).filter(({ day }) => day < period.end);
  const isFirst = steps[0]?.day === period.start;
  // The first period opens at the price that was bought, so that a change before the start shows.
  const opening = isFirst ? 0 : steps.findLastIndex(({ day }) => day <= period.start);
  return steps.slice(opening).flatMap(({ day, state: after }, index, within) => {
    const before = within[index - 1]?.state;
    const from = day > period.start ? day : period.start;
    return changeWithin(product, { before, after, period, from, isFirst })
      .lines.filter(({ amount }) => amount !== 0)
      .map(({ side: _side, ...line }) => ({
        ...line,
        from,
        ...(before && { subType: changeKindOf(product, { before, after }, line) }),
      }));
  });
}

/** Each line's `coverGroup` says whether the deposit is taken, used or returned. */
function depositLines({ product, policy, versions, periods }: Cover, period: Period): CoverLine[] {
  const { timeZone } = product.definition.formats;
  const endsOn = policy.terminatedAt ? dateAt(policy.terminatedAt, timeZone) : undefined;
  const prepaid = versions[0]?.state.prepaid;
  return (prepaid ? depositMoves(prepaid, periods, endsOn) : [])
    .filter((move) => move.period.start === period.start)
    .map(({ kind: coverGroup, from, amount }) => ({
      coverType: 'DEPOSIT',
      coverGroup,
      from,
      price: amount,
      amount,
      taxAmount: 0,
    }));
}

/** Nothing for cover that never ran. */
export function costOf(cover: Cover, period: Period): CoverLine[] {
  const latest = cover.versions.at(-1);
  if (!latest || neverRan(cover.policy)) return [];
  const { commissionPercent } = tariffOf(cover.product.definition, latest.state);
  const withCommission = (line: CoverLine): CoverLine =>
    commissionPercent && line.coverType !== 'CREDIT_CHARGE'
      ? { ...line, commission: percentOf(line.amount - line.taxAmount, commissionPercent) }
      : line;
  return [...priceLines(cover, period).map(withCommission), ...depositLines(cover, period)];
}

const takesAway = ({ amount, price }: CoverLine): boolean => amount * price < 0;

/** The lines to add to `posted` for it to come to `due`, price by price and day by day, tax included. */
export function correctionsOf(
  due: readonly CoverLine[],
  posted: readonly CoverLine[],
): CoverLine[] {
  const undone = posted.map((line) => ({
    ...line,
    amount: 0 - line.amount,
    taxAmount: 0 - line.taxAmount,
    commission: 0 - (line.commission ?? 0),
  }));
  const net = new Map<string, CoverLine>();
  for (const { subType: _subType, ...line } of [...undone, ...due]) {
    const key = [line.from, line.coverType, line.coverGroup, line.price].join(' ');
    const { amount = 0, taxAmount = 0, commission = 0 } = net.get(key) ?? {};
    net.set(key, {
      ...line,
      amount: amount + line.amount,
      taxAmount: taxAmount + line.taxAmount,
      commission: commission + (line.commission ?? 0) || undefined,
    });
  }
  return [...net.values()]
    .filter(({ amount }) => amount !== 0)
    .toSorted(
      (a, b) => a.from.localeCompare(b.from) || Number(takesAway(b)) - Number(takesAway(a)),
    );
}
