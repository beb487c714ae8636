// What cover costs, added up one day at a time. It imports nothing, so that it shares no fault with the product.

const dayMs = 86_400_000;
const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);
const dayOfMonth = (day: string) => Number(day.slice(8));

export const plusDays = (day: string, days: number) => dayAt(Date.parse(day) + days * dayMs);
export const daysApart = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / dayMs;

/** A month that lacks the day gives its last. */
export function plusMonths(day: string, months: number, wanted = dayOfMonth(day)) {
  const [year, month] = day.split('-').map(Number);
  const last = Date.UTC(year, month + months, 0);
  return dayAt(Math.min(last, Date.UTC(year, month + months - 1, wanted)));
}

export const monthsApart = (from: string, to: string) =>
  (Number(to.slice(0, 4)) - Number(from.slice(0, 4))) * 12 +
  Number(to.slice(5, 7)) -
  Number(from.slice(5, 7));

export const londonDay = (instant: string) =>
  new Date(instant).toLocaleDateString('sv', { timeZone: 'Europe/London' });

export interface Car {
  plate: string;
  /** The month that the customer got it. */
  since: string;
  /** Whether they had had it for `monthsToSettle` on the day that it was priced. */
  isSettled: boolean;
}

export interface Driver {
  name: string;
  profileCode: string;
  /** Under 25 on the day that they joined. */
  isYoung: boolean;
}

export interface Answers {
  miles: number;
  legal_expenses: boolean;
  excess_assist: boolean;
  car: Car;
  [place: `driver ${string}`]: Driver | undefined;
}

export const driversIn = (answers: Answers): Driver[] =>
  Object.entries(answers).flatMap(([name, one]) => (name.startsWith('driver ') && one) || []);

export interface Term {
  start: string;
  isDriveaway?: boolean;
  /** The first day with no cover, if it was cancelled. */
  cancelledFrom?: string;
  /** It was cancelled at once, and so some hours into that day. */
  endsInDaytime?: boolean;
  /** In order of `at`, which is a day and then, unless it is that day's start, a sequence number. */
  timeline: { at: string; answers: Answers }[];
  /** How many changes were made to it. */
  changes?: number;
  /** It was the customer who cancelled it. */
  hasLeft?: boolean;
  promotion?: { percent?: number; amount?: number; payments: number };
}

export interface Terms {
  isMonthly: boolean;
  terms: Term[];
  /** Periods that start after the day `on` end on this day of the month. */
  billingDays: { on: string; day: number }[];
}

export const driveaway = { days: 5, price: 3600 };

export const endOf = ({ start, isDriveaway }: Term) =>
  isDriveaway ? plusDays(start, driveaway.days) : plusMonths(start, 12);

/** The first day with no cover. */
export const coverEndOf = (term: Term) => term.cancelledFrom ?? endOf(term);

export const answersAt = ({ timeline }: Term, at: string) =>
  (timeline.findLast((entry) => entry.at <= at) ?? timeline[0]).answers;

/** The new answer holds until a later change gave another. */
export function changeAnswer<Name extends keyof Answers>(
  term: Term,
  at: string,
  name: Name,
  value: Answers[Name],
) {
  const old = answersAt(term, at);
  const earlier = term.timeline.filter((entry) => entry.at < at);
  const later = term.timeline.filter((entry) => entry.at > at);
  for (const entry of later) {
    if (entry.answers[name] !== old[name]) break;
    entry.answers = { ...entry.answers, [name]: value };
  }
  term.timeline = [...earlier, { at, answers: { ...old, [name]: value } }, ...later];
}

/** Pence a month. */
export const addOnPrice = 310;
export const mileageBands = [
  { above: 15_000, price: 6173 },
  { above: 7000, price: 5000 },
  { above: 0, price: 4187 },
];
export const monthsToSettle = 6;

/** It would cost more if it were priced again on that day. */
export const hasSettledSince = ({ since, isSettled }: Car, day: string) =>
  !isSettled && monthsApart(since, day) >= monthsToSettle;

/** A young driver doubles the price, and so does a car that has been had for a while. */
export function priceOf(answers: Answers, months = 1, promotion?: Term['promotion']) {
  const doublings = [driversIn(answers).some(({ isYoung }) => isYoung), answers.car.isSettled];
  const { price } = mileageBands.find(({ above }) => answers.miles > above)!;
  const main = price * 2 ** doublings.filter(Boolean).length;
  const addOns = [answers.legal_expenses, answers.excess_assist].filter(Boolean).length;
  const { percent = 0, amount = 0, payments = 0 } = promotion ?? {};
  const times = Math.min(months, payments);
  const discount = Math.round((main * times * percent) / 100) + Math.min(amount, main) * times;
  return (main + addOns * addOnPrice) * months - discount;
}

function periodFrom(start: string, term: Term, { isMonthly, billingDays }: Terms) {
  if (!isMonthly) return { end: endOf(term), pricedDays: daysApart(start, endOf(term)) };
  const billingDay = billingDays.findLast(({ on }) => on < start)?.day ?? dayOfMonth(term.start);
  const isBillingDay = (day: string) => day === plusMonths(day, 0, billingDay);
  let end = plusDays(start, 1);
  while (!isBillingDay(end)) end = plusDays(end, 1);
  const pricedDays = daysApart(start, isBillingDay(start) ? end : plusMonths(start, 1));
  return { end: end < endOf(term) ? end : endOf(term), pricedDays };
}

/** Each period that has begun by `today`, with its cost in unrounded pence. */
export function periodsGiven(
  life: Terms,
  today: string,
  costOf = (price: number, _term: Term, _periodStart: string) => price,
) {
  return life.terms.flatMap((term) => {
    const periods: { start: string; lastDay: string; isWhole: boolean; cost: number }[] = [];
    const coverEnds = coverEndOf(term);
    for (let start = term.start; start <= today && start < coverEnds;) {
      const { end, pricedDays } = periodFrom(start, term, life);
      const isPromoted = start < plusMonths(term.start, term.promotion?.payments ?? 0);
      let cost = 0;
      for (let day = start; day < end && day < coverEnds; day = plusDays(day, 1)) {
        // The day of a change is wholly at the new price.
        const answers = answersAt(term, `${day} last`);
        const promotion = isPromoted ? term.promotion : undefined;
        const price = priceOf(answers, life.isMonthly ? 1 : 12, promotion);
        cost += costOf(term.isDriveaway ? driveaway.price : price, term, start) / pricedDays;
      }
      const isWhole = daysApart(start, end) === pricedDays;
      periods.push({ start, lastDay: plusDays(end, -1), isWhole, cost });
      start = end;
    }
    return periods;
  });
}

export const costOfCover = (life: Terms, today: string) =>
  periodsGiven(life, today).reduce((sum, { cost }) => sum + cost, 0);

/** The most that rounding can add up to: half a penny on each line of each part of a period. */
export const roundingIn = ({ terms, billingDays }: Terms) =>
  2 * (terms.flatMap(({ timeline }) => timeline).length + 2 * billingDays.length) + 1;
