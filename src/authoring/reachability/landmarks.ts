// Where each answer starts to matter: the limits of every test, carried back through facts to answers.
import { allMentions, boundsOf, inside, placesIn } from '#config/checks/references/mentions.ts';
import type { BrandDraft, SchemeDraft } from '#config/draft.ts';
import { findRow, readCell } from '#domain/lookups/index.ts';
import { addOffset, compareDates, type DateOffset } from '#foundation/calendar.ts';
import { kept } from '#foundation/memo.ts';
import {
  isArithmetic,
  locate,
  locateList,
  operandsOf,
  patternOf,
  type Scope,
  type Target,
} from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { Expression, Scalar } from '#schemas/generated/config.ts';
import { unitOf } from '../conditions/sources.ts';
import { keyOf } from './cases.ts';
import { literalsOf, outcomesOf, type Comparison } from './comparisons.ts';
import { keyMarks } from './tables/key-marks.ts';

/** One thing that is asked of a value. Values that no mark tells apart need be tried only once. */
export interface Mark {
  /** Values at which the outcome changes. */
  hints: readonly Scalar[];
  outcome: (value: Scalar | undefined) => unknown;
  /** The hints may miss a value that matters. */
  rough?: boolean;
}

export interface Marked {
  node: Expression;
  scope: Scope;
  mark: Mark;
}

/** Something changes where this answer is that far from another. */
export interface Tie {
  questionId: string;
  offset: DateOffset & { plus?: number };
}

export interface Landmarks {
  /** By the dotted part of the answer that is tested. */
  marks: Map<string, Mark[]>;
  ties: Tie[];
}

interface Subject {
  node: Comparison;
  scope: Scope;
  tests: Comparison[];
}

function reversed({ years = 0, months = 0, days = 0, plus = 0 }: Tie['offset']): Tie['offset'] {
  return { years: -years, months: -months, days: -days, plus: -plus };
}

function testsBySubject(scheme: SchemeDraft, brand: BrandDraft): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const { kind, node, scope } of allMentions(scheme, brand)) {
    if (kind !== 'input' && kind !== 'fact') continue;
    kept(subjects, `${keyOf(node)}@${scope?.path}`, () => ({ node, scope, tests: [] })).tests.push(
      node,
    );
  }
  return [...subjects.values()];
}

/** By question id. `sought` is what one search looks for, and its hints come first. */
export function landmarksOf(
  scheme: SchemeDraft,
  brand: BrandDraft,
  today: string,
  sought: readonly Marked[] = [],
): (questionId: string) => Landmarks {
  const { questionnaire } = scheme;
  const all = new Map<string, Landmarks>();
  const of = (id: string): Landmarks => kept(all, id, () => ({ marks: new Map(), ties: [] }));
  const tie = (from: Target, to: Target, offset: Tie['offset']): void => {
    const [first, second] = [from.place.question.id, to.place.question.id];
    of(second).ties.push({ questionId: first, offset });
    of(first).ties.push({ questionId: second, offset: reversed(offset) });
  };

  /** Marks each answer that the expression rests on, and gives them. */
  const carry = (node: Expression, scope: Scope, mark: Mark, open: string[]): Target[] => {
    const down = (next: Mark, from = scope): Target[] =>
      operandsOf(node).flatMap((operand) => carry(operand, from, next, open));
    if ('input' in node) {
      const target = locate(questionnaire, scope, node);
      if (!target) return [];
      const { question } = target.place;
      const parts = target.parts.length > 0 ? target.parts : definitionOf(question.input)?.identity;
      const [{ marks }, part] = [of(question.id), parts?.join('.') ?? ''];
      kept(marks, part, (): Mark[] => []).push(mark);
      return [target];
    }
    if ('fact' in node) {
      const own = open.includes(node.fact) ? undefined : questionnaire.facts.get(node.fact);
      return own ? carry(own, scope, mark, [...open, node.fact]) : [];
    }
    if ('firstOf' in node || 'cases' in node) return down(mark);
    if (isArithmetic(node) || 'round' in node) {
      return down({ hints: mark.hints, outcome: String, rough: true });
    }
    if ('over' in node) {
      const next = 'sum' in node ? { hints: mark.hints, outcome: String, rough: true } : mark;
      return locateList(questionnaire, scope, node.over).flatMap((at) => down(next, inside(at)));
    }
    if ('capture' in node) {
      const pattern = patternOf(node.pattern);
      const outcome: Mark['outcome'] = (value) => mark.outcome(pattern.exec(`${value ?? ''}`)?.[1]);
      return down({ hints: mark.hints, outcome, rough: true });
    }
    if ('lookup' in node) {
      const table = brand.tables.get(node.table);
      const outcome: Mark['outcome'] = (code) => {
        const row = table && findRow(table, String(code));
        return row && readCell(row, node.column);
      };
      const codes = new Map(table?.rows.map((row) => [readCell(row, node.column), row.code]));
      return down({ hints: [...codes.values()], outcome, rough: mark.rough });
    }
    if ('table' in node) {
      const table = brand.rates.get(node.table);
      const marks = table ? keyMarks(table, node, mark) : [];
      return marks.flatMap(([key, next]) => carry(key, scope, next, open));
    }

    const [from, to] = operandsOf(node);
    const unit = unitOf(node);
    if (!from || !to || !unit) return [];
    const offsets = mark.hints
      .filter(
        (hint) => typeof hint === 'number' && Math.abs(hint) < 1000 * (unit === 'years' ? 1 : 12),
      )
      .flatMap((hint) => [0, 1].map((more) => ({ [unit]: Math.floor(Number(hint)) + more })));
    const side = (own: Expression, other: Expression, steps: DateOffset[]): Target[] => {
      const start = 'value' in other ? String(other.value) : today;
      const hints = /^\d{4}/.test(start) ? steps.map((step) => addOffset(start, step)) : [];
      const outcome: Mark['outcome'] = (date) => hints.map((hint) => compareDates(`${date}`, hint));
      return carry(own, scope, { hints, outcome, rough: mark.rough }, open);
    };
    const ends = side(to, from, offsets);
    for (const start of side(from, to, offsets.map(reversed))) {
      for (const end of ends) for (const offset of offsets) tie(start, end, offset);
    }
    return [];
  };

  for (const { node, scope, mark } of sought) carry(node, scope, mark, []);
  for (const { node, scope, tests } of testsBySubject(scheme, brand)) {
    const named = tests.flatMap(literalsOf).concat('input' in node ? (node.includes ?? []) : []);
    carry(node, scope, { hints: [...new Set(named)], outcome: outcomesOf(tests) }, []);
  }
  for (const place of placesIn(questionnaire)) {
    for (const [, bound] of boundsOf(place.question.input)) {
      const { input, section } = bound;
      const from = input && locate(questionnaire, place.parent, { input, section });
      if (from) tie(from, { place, parts: [] }, bound);
    }
  }
  return of;
}
