// Looks for valid answers that meet some goals, by backtracking straight to the choice at fault.
import {
  brokenRules,
  isLoop,
  isReadOnly,
  problemsAt,
  type Environment,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { anyText, type Candidates } from './candidates.ts';
import type { Model } from './model.ts';
import { numberRange } from './possible-values.ts';
import { bit, BrokenPart, latestOf, openTrail, type Causes, type Choice } from './trail.ts';

export type Goal = (evaluation: Evaluation) => boolean;

export interface Found {
  verdict: 'found';
  /** Only the answers that the goals read, in the order that they were read. */
  answers: { place: Place; value: unknown }[];
  evaluation: Evaluation;
}

/** What no answers can satisfy together: some of the goals, and the rules of some questions. */
export interface Blame {
  goals: Set<Goal>;
  questions: Set<string>;
}

export type Outcome =
  Found | ({ verdict: 'none' } & Blame) | { verdict: 'undecided' } | { verdict: 'broken' };

export interface Quest {
  goals: readonly Goal[];
  /** Nobody else has answered what this viewer cannot. */
  alone?: boolean;
}

/** How many answers one search may try. A count, so that every machine gives the same verdict. */
const mostSteps = ({ places }: Model): number => 4000 + 10 * places.length;

/** How many optional entries all loops may have between them, in each round. */
const rounds = [0, 1, 2, 3, 4, 6, 10, 20, 50, Infinity];

interface Conflict extends Blame {
  causes: Causes;
  rough: boolean;
  /** More entries might resolve it. */
  cramped: boolean;
}

const noConflict = (): Conflict => ({
  causes: 0n,
  goals: new Set(),
  questions: new Set(),
  rough: false,
  cramped: false,
});

function absorb(into: Conflict, from: Conflict): void {
  into.causes |= from.causes;
  into.rough ||= from.rough;
  into.cramped ||= from.cramped;
  for (const goal of from.goals) into.goals.add(goal);
  for (const id of from.questions) into.questions.add(id);
}

/** A policy's dates were judged when they were given, so they may since have grown too old. */
export function isValid(evaluation: Evaluation, place: Place): boolean {
  const [problem] = problemsAt(evaluation, place);
  if (problem?.code === 'blacklist') return evaluation.typed(place) === anyText;
  if (problem?.rule !== 'earliest' || !evaluation.context.policy) return !problem;
  const { earliest = {} } = place.question.input.validation ?? {};
  return brokenRules(evaluation, place, evaluation.reading(place).value).every(
    ({ rule, code }) => rule === 'earliest' && !earliest[code]?.input,
  );
}

function fewestEntries({ question: { input } }: Place): number {
  return Number(input.schema?.minItems ?? (input.validation?.required ? 1 : 0));
}

const valueOf = ({ values, tried }: Choice): unknown => values[tried];

function searchWithin(
  model: Model,
  environment: Environment,
  { goals, alone }: Quest,
  budget: { entries: number; steps: number },
): Found | Conflict | undefined {
  const given = (id: string): unknown[] =>
    trail.answering(id).flatMap((each) => valueOf(each) ?? []);
  const loops = (): Choice[] => choices.filter(({ place }) => isLoop(place));
  const candidatesAt = (place: Place): Candidates => {
    if (!isLoop(place)) {
      const { values, rough } = model.candidates(place, environment, given);
      const tried = [...values, undefined];
      // What served an earlier search is likely to be valid in this one.
      const proven = tried.indexOf(model.proven.get(place.path) ?? tried[0]);
      if (proven > 0) tried.unshift(...tried.splice(proven, 1));
      return { values: tried, rough };
    }
    const used = loops().map((each) =>
      Math.max(0, Number(valueOf(each)) - fewestEntries(each.place)),
    );
    const room = used.reduce((left, each) => left - each, budget.entries) + fewestEntries(place);
    const { max } = numberRange(place.question.input);
    return { values: [...Array(Math.min(room, max) + 1).keys()], rough: room < max };
  };
  const trail = openTrail(environment, model.broken, candidatesAt);
  const { choices, evaluation } = trail;

  const isAllowed = (choice: Choice): boolean => {
    const { place } = choice;
    if (!isValid(evaluation, place)) return false;
    if (!alone || (evaluation.visible(place) && !isReadOnly(evaluation, place))) return true;
    return evaluation.typed(place) === (isLoop(place) ? 0 : undefined);
  };
  /** How far the choices and goals are known to hold, and the latest choice that this rests on. */
  const passed: { level: number; next: number; latest: number }[] = [];
  const firstConflict = (): Conflict | undefined => {
    for (let { level, next, latest } = passed.at(-1) ?? { level: 0, next: 0, latest: -1 }; ;) {
      const choice = choices[level];
      const goal = choice ? undefined : goals[next++];
      if (!choice && !goal) return undefined;
      if (choice) level += 1;
      const work = (): boolean => (choice ? isAllowed(choice) : goal?.(evaluation) === true);
      const { result, causes } = trail.judge(choice?.place.path ?? goal, work);
      latest = Math.max(latest, level - 1, latestOf(causes));
      if (result) {
        passed.push({ level, next, latest });
        continue;
      }
      const questions = new Set(choice && [choice.place.question.id]);
      return { ...noConflict(), causes, goals: new Set(goal && [goal]), questions };
    }
  };

  /** Why each choice's earlier values failed. */
  const failures: Conflict[] = [];
  for (let conflict = firstConflict(); conflict;) {
    const level = latestOf(conflict.causes);
    const choice = choices[level];
    if (!choice) return conflict;
    if (budget.steps-- <= 0) return undefined;
    trail.returnTo(level);
    passed.length = passed.findLastIndex(({ latest }) => latest < level) + 1;
    failures.length = level + 1;
    const failure = (failures[level] ??= noConflict());
    absorb(failure, conflict);
    if (++choice.tried < choice.values.length) {
      conflict = firstConflict();
      continue;
    }
    if (choice.rough && isLoop(choice.place)) {
      failure.cramped = true;
      // Earlier loops took the room that this one lacks.
      for (const each of loops()) if (valueOf(each)) failure.causes |= bit(choices.indexOf(each));
    } else {
      failure.rough ||= choice.rough;
    }
    failure.causes &= ~bit(level);
    conflict = failure;
  }
  const answers = choices.map((each) => ({ place: each.place, value: valueOf(each) }));
  for (const { place, value } of answers) model.proven.set(place.path, value);
  return { verdict: 'found', answers, evaluation };
}

export function search(model: Model, environment: Environment, quest: Quest): Outcome {
  const budget = { entries: 0, steps: mostSteps(model) };
  try {
    for (budget.entries of rounds) {
      const result = searchWithin(model, environment, quest, budget);
      if (!result) break;
      if ('verdict' in result) return result;
      if (result.cramped) continue;
      if (result.rough) break;
      return { verdict: 'none', goals: result.goals, questions: result.questions };
    }
  } catch (error) {
    if (error instanceof BrokenPart) return { verdict: 'broken' };
    // A chain of conditions can be deeper than the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return { verdict: 'undecided' };
}
