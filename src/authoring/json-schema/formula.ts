// A condition as JSON Schema can put it: tests on the answers as sent, and nothing else.
import {
  isLoop,
  locate,
  passes,
  type Place,
  type Questionnaire,
  type Scope,
  type Test,
  type Truth,
} from '#renderer/engine/index.ts';
import { definitionOf, optionsOf } from '#renderer/widgets/index.ts';
import type { Condition, InputTest } from '#schemas/generated/config.ts';
import { isLookup, type JsonSchema } from './values.ts';

/** Holds when there is a value at these keys from the top, and it fits the schema. */
export interface Atom {
  keys: readonly string[];
  schema: JsonSchema;
}

export type Formula =
  boolean | Atom | { not: Formula } | { join: 'allOf' | 'anyOf'; parts: Formula[] };

function negate(formula: Formula): Formula {
  if (typeof formula === 'boolean') return !formula;
  return 'not' in formula ? formula.not : { not: formula };
}

export function joined(join: 'allOf' | 'anyOf', all: Formula[]): Formula {
  const neutral = join === 'allOf';
  if (all.includes(!neutral)) return !neutral;
  const parts = all.filter((part) => part !== neutral);
  return parts.length > 1 ? { join, parts } : (parts[0] ?? neutral);
}

export function atomsOf(formula: Formula): Atom[] {
  if (typeof formula === 'boolean') return [];
  if ('keys' in formula) return [formula];
  return 'not' in formula ? atomsOf(formula.not) : formula.parts.flatMap(atomsOf);
}

/** What is left of a formula once some of its atoms are known. */
export function given(formula: Formula, truthOf: (atom: Atom) => Truth): Formula {
  if (typeof formula === 'boolean') return formula;
  if ('keys' in formula) return truthOf(formula) ?? formula;
  if ('not' in formula) return negate(given(formula.not, truthOf));
  return joined(
    formula.join,
    formula.parts.map((part) => given(part, truthOf)),
  );
}

/** As the schema of the object that is `depth` keys from the top. */
export function toSchema(formula: Formula, depth: number): JsonSchema | boolean {
  if (typeof formula === 'boolean') return formula;
  if ('not' in formula) return { not: toSchema(formula.not, depth) };
  if ('join' in formula)
    return { [formula.join]: formula.parts.map((part) => toSchema(part, depth)) };
  return formula.keys.slice(depth).reduceRight(
    (inner, key): JsonSchema => ({
      type: 'object',
      required: [key],
      properties: { [key]: inner },
    }),
    formula.schema,
  );
}

function lengthTest(test: InputTest, loop: Place, least = 0): Formula {
  const { keys } = loop;
  const atLeast = (minItems: number): Formula =>
    minItems === 0 || { keys, schema: { type: 'array', minItems } };
  const { input } = loop.question;
  const most = Number(input.schema?.maxItems ?? (optionsOf(input).length || 50));
  const lengths = Array.from({ length: most + 1 }, (_, n) => n).filter(
    (n) => n >= least && passes(test, n),
  );
  return joined(
    'anyOf',
    lengths.map((n) => joined('allOf', [atLeast(n), negate(atLeast(n + 1))])),
  );
}

// The server works these out, so what was sent does not settle a test on them.
const filledIn = /^(specification\.(?!vehicleCode$|year$)|label$|text$|country)/;

/** Undefined where JSON Schema cannot say it. */
function inputTest(
  questionnaire: Questionnaire,
  scope: Scope,
  test: InputTest,
): Formula | undefined {
  const target = locate(questionnaire, scope, test);
  if (!target) return passes(test, undefined);
  const { place } = target;
  // A loop that does not apply has no length, which cannot be told from an empty one.
  if (isLoop(place)) {
    return place.question.input.conditional && passes(test, 0) !== passes(test, undefined)
      ? undefined
      : lengthTest(test, place);
  }
  const { includes, equals, min, max, above, below } = test;
  if (place.question.input.type === 'multiChoice') {
    const { keys } = place;
    if (includes !== undefined)
      return { keys, schema: { type: 'array', contains: { const: includes } } };
    const unticked = negate({ keys, schema: { type: 'array', minItems: 1 } });
    return test.answered === false ? unticked : lengthTest(test, place, 1);
  }
  const bounds = { minimum: min, maximum: max, exclusiveMinimum: above, exclusiveMaximum: below };
  const limits = Object.entries(bounds).filter(([, limit]) => limit !== undefined);
  const allowed = equals === undefined ? test.in : [equals].filter((value) => passes(test, value));
  const identity = allowed || limits.length > 0 ? definitionOf(place.question.input)?.identity : [];
  const parts = target.parts.length > 0 ? target.parts : (identity ?? []);
  if (filledIn.test(parts.join('.'))) return undefined;
  const keys = [...place.keys, ...parts];
  if (test.answered === false) return { not: { keys, schema: {} } };
  if (limits.some(([, limit]) => typeof limit === 'string')) return undefined;
  if (allowed?.length === 0) return false;
  const range = limits.length > 0 && { type: 'number', ...Object.fromEntries(limits) };
  const atom = { keys, schema: { ...(allowed && { enum: allowed }), ...range } };
  if (!isLookup(place.question.input) || parts.length === 0) return atom;
  const bareCode = { keys: place.keys, schema: { ...atom.schema, type: 'string' } };
  return joined('anyOf', [atom, bareCode]);
}

/** When a condition is sure to come out as `outcome`, whatever cannot be told from the answers. */
export function surely(
  outcome: boolean,
  condition: Condition | boolean,
  at: { questionnaire: Questionnaire; scope: Scope; judge: (test: Test) => Truth },
): Formula {
  if (typeof condition === 'boolean') return condition === outcome;
  if ('not' in condition) return surely(!outcome, condition.not, at);
  if ('all' in condition || 'any' in condition) {
    const parts = 'all' in condition ? condition.all : condition.any;
    const join = 'all' in condition === outcome ? 'allOf' : 'anyOf';
    return joined(
      join,
      parts.map((part) => surely(outcome, part, at)),
    );
  }
  const formula =
    'input' in condition ? inputTest(at.questionnaire, at.scope, condition) : at.judge(condition);
  if (formula === undefined) return false;
  return outcome ? formula : negate(formula);
}
