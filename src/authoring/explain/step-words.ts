// A step of a price in an author's words, for the command line and the preview alike.
import { formatPence } from '#foundation/format.ts';
import type { PriceStep } from '#schemas/generated/api.ts';
import type { Formats } from '#schemas/generated/config.ts';

const faults = {
  noRow: 'no row fits',
  noValue: 'it has no value',
  dividedByNought: 'it divides by nought',
  outOfRange: 'it comes to a figure that cannot be charged',
};

function stepName({ id, key, fault }: PriceStep): string {
  if (key === 'basedOn') return `based on ${id}`;
  return key === 'minimum' && !fault ? 'raised to the minimum' : id;
}

function stepEffect({ kind, value }: PriceStep, formats: Formats): string {
  if (value === undefined) return '';
  if (kind === 'factor') return `× ${Number(value.toPrecision(7))}`;
  return kind === 'add' ? `${value < 0 ? '−' : '+'} ${formatPence(Math.abs(value), formats)}` : '';
}

function stepReason({ given, key, fault }: PriceStep): string {
  const values = given.map(({ name, value }) => `${name} is ${value ?? 'not answered'}`).join(', ');
  const outcome = fault ? faults[fault] : key === 'otherwise' && values && 'otherwise';
  return [values, outcome].filter(Boolean).join(': ');
}

export type StepWords = Record<'name' | 'effect' | 'reason', string>;

export function stepInWords(step: PriceStep, formats: Formats): StepWords {
  return { name: stepName(step), effect: stepEffect(step, formats), reason: stepReason(step) };
}
