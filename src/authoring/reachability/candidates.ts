// The answers that a search tries for one question: one for each way that the tests on it can turn out.
import { schemasIn } from '#config/checks/questions/schema-keywords.ts';
import type { BrandDraft } from '#config/draft.ts';
import { addOffset, compareDates, yearsBetween } from '#foundation/calendar.ts';
import { isScalar, valueAt } from '#foundation/data.ts';
import { kept } from '#foundation/memo.ts';
import {
  dateRange,
  evaluate,
  patternOf,
  takeReading,
  type Environment,
  type Place,
} from '#renderer/engine/index.ts';
import { horizonOf, takesDecimals } from '#renderer/widgets/index.ts';
import type { Input, Scalar } from '#schemas/generated/config.ts';
import { stepOf, timesStep } from '../conditions/samples.ts';
import { valuesNamedBy } from '../json-schema/named-values.ts';
import { around } from './comparisons.ts';
import type { Landmarks, Mark } from './landmarks.ts';
import { poolOf, type Pool } from './pools.ts';
import { isDateInput, numberRange, typeOf } from './possible-values.ts';
import { tickLists } from './ticks.ts';

export interface Candidates {
  values: readonly unknown[];
  /** An answer that is not among them might behave differently from all that are. */
  rough: boolean;
}

/** Stands for text in a format that none of the samples fits. Somebody can surely type it. */
export const anyText = '(any valid text)';

/** The answers given so far to a question, in any entry. */
export type Given = (questionId: string) => unknown[];

/** A range this short is tried in full. */
const shortRange = 12;

const marksOf = ({ marks }: Landmarks): Mark[] => [...marks.values()].flat();

function numbers(input: Input, landmarks: Landmarks, given: Given, today: string): Candidates {
  const { min, max } = numberRange(input);
  if (max - min <= shortRange && !takesDecimals(input)) {
    return { values: Array.from({ length: max - min + 1 }, (_, at) => min + at), rough: false };
  }
  const tied = landmarks.ties.flatMap(({ questionId, offset: { plus = 0 } }) =>
    given(questionId).map(
      (from) => (typeof from === 'string' ? yearsBetween(from, today) : Number(from)) + plus,
    ),
  );
  const marks = marksOf(landmarks);
  const step = stepOf(input);
  const hints = [...marks.flatMap((mark) => mark.hints), ...valuesNamedBy(input)];
  const values = [min, ...hints, ...tied, Math.min(max, 1e9)]
    .flatMap(around)
    .map((value) => Number(value) / step)
    .flatMap((count) =>
      takesDecimals(input) ? around(Math.round(count)) : [Math.ceil(count), Math.floor(count)],
    )
    .map((count) => timesStep(Number(count), step))
    .filter((value) => value >= min && value <= max);
  // Several steps at once may leave their first common multiple untried.
  const isIntricate = schemasIn(input.schema ?? {})
    .slice(1)
    .some((each) => 'multipleOf' in each);
  return { values: [...new Set(values)], rough: isIntricate || marks.some(({ rough }) => rough) };
}

function dates(
  input: Input,
  landmarks: Landmarks,
  given: Given,
  environment: Environment,
): Candidates {
  const { today, policy } = environment.context;
  const { type, validation = {} } = input;
  const range = dateRange(validation, today);
  const tied = landmarks.ties.flatMap(({ questionId, offset }) =>
    [today, ...given(questionId)].flatMap((from) =>
      typeof from === 'string' ? addOffset(from, offset) : [],
    ),
  );
  const marks = marksOf(landmarks);
  const ends = [
    range.earliest ?? (validation.minYear ? `${validation.minYear}-01-01` : '1900-01-01'),
    range.latest ??
      (type === 'monthYear' ? horizonOf(input, today) : addOffset(today, { years: 100 })),
  ];
  const sides = (day: Scalar): Scalar[] =>
    around(type === 'monthYear' ? String(day).slice(0, 7) : day);
  const named = valuesNamedBy(input).filter((value) => typeOf(value) === 'date');
  const values = [today, ...marks.flatMap(({ hints }) => hints), ...named, ...tied, ...ends]
    .flatMap(sides)
    .map(String)
    .filter(
      (day) => policy || compareDates(day, range.earliest ?? day) >= 0 || type === 'monthYear',
    )
    .filter((day) => compareDates(day, range.latest ?? day) <= 0)
    .map((day) => (type === 'monthYear' ? day.slice(0, 7) : day))
    .map((day) => (type === 'dateTime' ? `${day}T12:00` : day));
  return { values: [...new Set(values)], rough: marks.some(({ rough }) => rough) };
}

/** Reading a whole catalogue is slow, and a brand's schemes share their inputs. */
const knownPools = new WeakMap<Input, Map<string, Pool>>();

function validPool(
  place: Place,
  landmarks: Landmarks,
  brand: BrandDraft,
  environment: Environment,
): Pool {
  const { input } = place.question;
  const { today } = environment.context;
  const { values: offered, whole } = poolOf(input, landmarks, brand, today);
  const pools = knownPools.get(input) ?? new Map<string, Pool>();
  const key = `${brand.id} ${today} ${offered.length}`;
  const known = whole && pools.get(key);
  if (known) return known;

  const barred = input.validation?.blacklist && patternOf(input.validation.blacklist);
  const evaluation = evaluate(environment, {});
  // Whether an option is offered is for the search to find.
  const meta = { ...input.meta, conditionalOptions: undefined };
  const unconditional = { ...place, question: { ...place.question, input: { ...input, meta } } };
  const values = offered.flatMap((typed) => {
    evaluation.typed = () => typed;
    const { value, problems } = takeReading(evaluation, unconditional);
    const isBarred = barred && typeof value === 'string' && barred.test(value);
    return value === undefined || problems.length > 0 || isBarred ? [] : [value];
  });
  knownPools.set(input, pools.set(key, { values, whole }));
  return { values, whole };
}

/** One valid answer from each class that the marks tell apart. */
function representatives(
  place: Place,
  landmarks: Landmarks,
  brand: BrandDraft,
  environment: Environment,
): Candidates {
  const { input } = place.question;
  const pool = validPool(place, landmarks, brand, environment);
  const parts = [...landmarks.marks].map(([part, marks]) => {
    const [keys, known] = [part ? part.split('.') : [], new Map<unknown, string>()];
    return (answer: unknown): string => {
      const found = valueAt(answer, keys);
      const value = isScalar(found) ? found : undefined;
      const outcomes = (): string => marks.map(({ outcome }) => outcome(value)).join();
      return kept(known, value, () => `${value === undefined} ${outcomes()}`);
    };
  });
  const classes = new Map<unknown, unknown>();
  for (const value of pool.values) {
    // A number may be another's bound, a tick may have to be accepted, and an option may be withdrawn.
    const key =
      typeof value === 'number' || typeof value === 'boolean' || input.meta?.conditionalOptions
        ? value
        : parts.map((part) => part(value)).join();
    if (!classes.has(key)) classes.set(key, value);
  }
  const isText = !pool.whole && input.type !== 'vehicle';
  const marks = marksOf(landmarks);
  const isPlain = isText && landmarks.marks.size <= 1 && !marks.some(({ rough }) => rough);
  const lacksOther =
    isText && input.type !== 'address' && !classes.has(parts.map((part) => part(anyText)).join());
  return {
    values: [...classes.values(), ...(lacksOther ? [anyText] : [])],
    rough: !pool.whole && !isPlain,
  };
}

export type CandidatesOf = (place: Place, environment: Environment, given: Given) => Candidates;

export function candidatesIn(
  brand: BrandDraft,
  landmarksOf: (id: string) => Landmarks,
): CandidatesOf {
  const known = new Map<string, Candidates>();
  return (place, environment, given) => {
    const { id, input } = place.question;
    const { today, policy } = environment.context;
    const landmarks = landmarksOf(id);
    const anchors = [...new Set(landmarks.ties.map(({ questionId }) => questionId))].map(given);
    const isDate = isDateInput(input);
    const isNumber = input.type === 'number' && !input.schema?.enum;
    const key = [id, today, isDate && policy, (isDate || isNumber) && anchors.join(';')].join(' ');
    return kept(known, key, () => {
      if (isDate) return dates(input, landmarks, given, environment);
      if (input.type === 'multiChoice')
        return tickLists(
          input,
          marksOf(landmarks).flatMap(({ hints }) => hints),
        );
      if (isNumber) return numbers(input, landmarks, given, today);
      return representatives(place, landmarks, brand, environment);
    });
  };
}
