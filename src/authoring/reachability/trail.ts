// The real engine, over answers that are chosen only when it reads them. Whatever it works out is
// remembered with the choices that it rests on, so that a failure can name its causes.
import {
  decideApplies,
  decideVisible,
  takeReading,
  type Environment,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { anyText, type Candidates } from './candidates.ts';

/** One bit for each choice, by its place in the trail. */
export type Causes = bigint;

export interface Choice extends Candidates {
  place: Place;
  /** The index of the value being tried. A loop's value is its number of entries. */
  tried: number;
}

/** The search met a part of the configuration that has a fault of its own. */
export class BrokenPart extends Error {}

export const bit = (level: number): Causes => 1n << BigInt(level);

export function latestOf(causes: Causes): number {
  const digits = causes.toString(16);
  return (digits.length - 1) * 4 + 31 - Math.clz32(parseInt(digits.charAt(0), 16));
}

export interface Trail {
  choices: readonly Choice[];
  evaluation: Evaluation;
  /** The choices made for a question, in any entry. */
  answering(questionId: string): readonly Choice[];
  /** Works something out once, for as long as the choices that it read stand. */
  judge(key: unknown, work: () => boolean): { result: boolean; causes: Causes };
  /** Forgets every later choice, and all that rests on this one. */
  returnTo(level: number): void;
}

export function openTrail(
  environment: Environment,
  broken: ReadonlySet<string>,
  candidatesAt: (place: Place) => Candidates,
): Trail {
  const choices: Choice[] = [];
  const levels = new Map<string, number>();
  const byQuestion = new Map<string, Choice[]>();
  const forgetters: (() => void)[][] = [];
  let read: Causes = 0n;

  const remembering = <Result>() => {
    const known = new Map<unknown, { result: Result; causes: Causes } | 'open'>();
    return (key: unknown, work: () => Result): { result: Result; causes: Causes } => {
      let entry = known.get(key);
      if (entry === 'open') throw new BrokenPart();
      if (!entry) {
        const outer = read;
        read = 0n;
        known.set(key, 'open');
        const result = work();
        entry = { result, causes: read };
        known.set(key, entry);
        forgetters[latestOf(read)]?.push(() => known.delete(key));
        read = outer;
      }
      read |= entry.causes;
      return entry;
    };
  };
  const perPlace = <Result>(work: (evaluation: Evaluation, place: Place) => Result) => {
    const remember = remembering<Result>();
    return (place: Place): Result => {
      if (broken.has(place.question.id)) throw new BrokenPart();
      return remember(place.path, () => work(evaluation, place)).result;
    };
  };

  const answering = (id: string): Choice[] => byQuestion.get(id) ?? [];
  const choose = (place: Place): Choice => {
    const choice = { ...candidatesAt(place), place, tried: 0 };
    levels.set(place.path, choices.length);
    choices.push(choice);
    forgetters.push([]);
    byQuestion.set(place.question.id, [...answering(place.question.id), choice]);
    return choice;
  };
  const typed = (place: Place): unknown => {
    const level = levels.get(place.path) ?? choices.length;
    const choice = choices[level] ?? choose(place);
    read |= bit(level);
    return choice.values[choice.tried];
  };

  const evaluation: Evaluation = {
    ...environment,
    typed,
    entryKeys: (loop) => Array.from({ length: Number(typed(loop)) }, (_, at) => String(at)),
    applies: perPlace(decideApplies),
    visible: perPlace(decideVisible),
    reading: perPlace((_, place) =>
      typed(place) === anyText ? { value: anyText, problems: [] } : takeReading(evaluation, place),
    ),
  };

  return {
    choices,
    evaluation,
    answering,
    judge: remembering<boolean>(),
    returnTo: (level) => {
      for (const forget of forgetters.splice(level).flat()) forget();
      for (const { place } of choices.splice(level + 1)) {
        levels.delete(place.path);
        answering(place.question.id).pop();
      }
      forgetters[level] = [];
    },
  };
}
