// What is wrong with one comparison, taken alone.
import { tickFaults } from '#config/checks/questions/options.ts';
import type { BrandDraft, SchemeDraft } from '#config/draft.ts';
import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { positionOf, type Position } from '#config/source/positions.ts';
import { notA } from '#config/suggest.ts';
import { passes, type Scope } from '#renderer/engine/index.ts';
import type { Scalar } from '#schemas/generated/config.ts';
import { layerOf } from '../layers.ts';
import { boundKeys, literalsOf, samplesOf, subjectOf, type Comparison } from './comparisons.ts';
import { possibleValues, typeOf, type Possible, type ValueType } from './possible-values.ts';

export const typeWords: Record<ValueType, string> = {
  number: 'a number',
  text: 'text',
  boolean: 'true or false',
  date: 'a date',
  unknown: 'of no one type',
};

interface Literal {
  value: Scalar;
  at: Position;
  isBound: boolean;
}

function literalsIn(test: Comparison): Literal[] {
  const { in: list = [] } = test;
  const single = (['equals', ...boundKeys] as const).flatMap((key) => {
    const value = test[key];
    return value === undefined
      ? []
      : { value, at: positionOf(test, key), isBound: key !== 'equals' };
  });
  const listed = list.map((value, at) => ({ value, at: positionOf(list, at), isBound: false }));
  return [...single, ...listed];
}

function typeFault(name: string, { type }: Possible, { value, at, isBound }: Literal): Finding[] {
  const given = typeOf(value);
  const fits =
    type === 'text'
      ? typeof value === 'string' && (!isBound || given === 'date' || /^\d+$/.test(value))
      : given === type || (type === 'date' && isBound && /^"\d{4}"$/.test(JSON.stringify(value)));
  if (fits || type === 'unknown') return [];
  const isQuoted = typeof value === 'string' && /^(true|false|-?[\d.]+)$/.test(value);
  const advice =
    (type === 'date' && ' Write a date as "2027-03-31".') ||
    (type === 'text' && isBound && ' Only numbers and dates have an order.') ||
    (isQuoted && ' Leave out the quotation marks.') ||
    '';
  const message = `"${name}" is ${typeWords[type]}, so this comparison with ${JSON.stringify(value)} never holds.${advice}`;
  return [errorAt(at, 'wrong-type', message)];
}

function describeRange({ min = -Infinity, max = Infinity }: Possible): string {
  return max === Infinity ? `${min} or more` : `from ${min} to ${max}`;
}

function valueFault(name: string, possible: Possible, { value, at, isBound }: Literal): Finding[] {
  const { type, values, min = -Infinity, max = Infinity } = possible;
  if (isBound || values?.includes(value)) return [];
  if (values) {
    const message = notA(String(value), `a value of "${name}"`, values.map(String));
    return [errorAt(at, 'impossible-value', message)];
  }
  const isWhole = possible.fractional || Number.isInteger(value);
  if (type !== 'number' || (isWhole && Number(value) >= min && Number(value) <= max)) return [];
  const range = isWhole ? describeRange(possible) : 'a whole number';
  return [errorAt(at, 'impossible-value', `"${name}" is ${range}, and never ${value}.`)];
}

export function testFaults(
  test: Comparison,
  scope: Scope,
  { questionnaire }: SchemeDraft,
  brand: BrandDraft,
): Finding[] {
  const ofTicks = 'input' in test ? tickFaults(questionnaire, scope, test) : [];
  if (ofTicks.length > 0) return ofTicks;
  const name = subjectOf(test);
  const possible = possibleValues({ ...brand, questionnaire }, test, scope);
  const literals = literalsIn(test);
  const mistyped = literals.flatMap((literal) => typeFault(name, possible, literal));
  if (mistyped.length > 0 || !literals[0]) return mistyped;

  const canPass = (within: Possible): boolean =>
    samplesOf(within, [test]).some((value) => passes(test, value));
  if (!canPass({ type: 'unknown', values: samplesOf({ type: 'unknown' }, [test]) })) {
    const message = `No value of "${name}" can pass all of these comparisons at once.`;
    return [errorAt(literals[0].at, 'impossible-bounds', message)];
  }

  const faults = literals.flatMap((literal) => valueFault(name, possible, literal));
  if (faults.length === 0 && !canPass(possible)) {
    const range = possible.type === 'number' ? `is ${describeRange(possible)}, and ` : '';
    const message = `"${name}" ${range}never passes this test.`;
    faults.push(errorAt(literals[0].at, 'impossible-value', message));
  }
  const soften = (): Finding[] => faults.map((each) => warningAt(each, each.rule, each.message));
  // A table may gain the value, and a scale may have steps that no row is on yet.
  if (possible.fromTable)
    return literalsOf(test).some((v) => typeof v === 'string') ? soften() : [];
  const isNarrowed = layerOf(brand, possible.file) > layerOf(brand, positionOf(test).file);
  if (!isNarrowed) return faults;
  return canPass(possible) ? [] : soften();
}
