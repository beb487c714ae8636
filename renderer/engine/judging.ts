// On a policy, facts count to fixed days, so that the passing of time changes none of them.
import { compareDates, type LocalDate } from '#foundation/calendar.ts';
import type { Evaluation, Judging } from './evaluation.ts';
import type { Place } from './places.ts';

/** One end of a span of time, and where its date came from. */
export interface End {
  date: string;
  source?: Place | 'today';
}

/** What `today` means in a fact about this place. */
export function todayFor(evaluation: Evaluation, place: Place | undefined): LocalDate {
  const { judging, today } = evaluation.context;
  if (!judging) return today;
  return (place && judging.joinedOn(evaluation, place)) ?? judging.pricedOn;
}

const isTermDay = ({ startDate }: Judging, { source }: End): boolean =>
  source === 'today' || source?.path === startDate;

/** Measured from an answer about someone who joined late, today and the start are the day they joined. */
export function judgedEnds(
  evaluation: Evaluation,
  judging: Judging,
  from: End,
  to: End,
): [string, string] {
  const judged = (end: End, { source: subject }: End): string => {
    if (!isTermDay(judging, end) || typeof subject !== 'object') return end.date;
    const unmoved = end.source === 'today' ? judging.pricedOn : end.date;
    return judging.joinedOn(evaluation, subject) ?? unmoved;
  };
  const [first, last] = [judged(from, to), judged(to, from)];
  // What has happened since still counts, as though it had only just happened.
  const hasHappenedSince =
    isTermDay(judging, to) &&
    !isTermDay(judging, from) &&
    compareDates(first, last) > 0 &&
    compareDates(first, judging.knownOn) <= 0;
  return [first, hasHappenedSince ? first : last];
}
