// How the answers that a policy already has are treated when it is changed.
import { isList, isRecord, sameValue, valueAt } from '#foundation/data.ts';
import type { Context } from './evaluation.ts';
import { sheetOf, type Place } from './places.ts';

function policySection({ policyAnswers }: Context, place: Place): unknown {
  return valueAt(policyAnswers, sheetOf(place).keys);
}

function valuesNamed(data: unknown, [name, ...rest]: readonly string[]): unknown[] {
  if (isList(data)) return data.flatMap((entry) => valuesNamed(entry, [name ?? '', ...rest]));
  return name === undefined ? [data] : valuesNamed(valueAt(data, [name]), rest);
}

/** It was judged on the day it was given, so today's date has no say: an ageing claim blocks nothing. */
export function isOnPolicy(context: Context, place: Place, value: unknown): boolean {
  if (!context.policyAnswers) return false;
  const names = place.question.dottedName.split('.');
  return valuesNamed(policySection(context, place), names).some((held) => sameValue(held, value));
}

/** Whether a place is in an entry of a repeating section that the policy does not have yet. */
export function isNewEntry(context: Context, place: Place): boolean {
  if (!context.policyAnswers || sheetOf(place).entry === undefined) return false;
  const answers = policySection(context, place);
  return !isRecord(answers) || Object.keys(answers).length === 0;
}
