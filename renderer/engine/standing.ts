// How the answers that a policy already has are treated when it is changed.
import { isList, isRecord, sameValue, valueAt } from '#foundation/data.ts';
import type { Context } from './evaluation.ts';
import { sheetOf, type Place } from './places.ts';

function standingSheet({ standing }: Context, place: Place): unknown {
  return valueAt(standing, sheetOf(place).keys);
}

function valuesNamed(data: unknown, [name, ...rest]: readonly string[]): unknown[] {
  if (isList(data)) return data.flatMap((entry) => valuesNamed(entry, [name ?? '', ...rest]));
  return name === undefined ? [data] : valuesNamed(valueAt(data, [name]), rest);
}

/** It was judged on the day it was given, so today's date has no say: an ageing claim blocks nothing. */
export function stands(context: Context, place: Place, value: unknown): boolean {
  const names = place.question.dottedName.split('.');
  return valuesNamed(standingSheet(context, place), names).some((held) => sameValue(held, value));
}

/** Whether a place is in an entry of a repeating section that the policy does not have yet. */
export function isNewcomer(context: Context, place: Place): boolean {
  if (!context.standing || sheetOf(place).entry === undefined) return false;
  const answers = standingSheet(context, place);
  return !isRecord(answers) || Object.keys(answers).length === 0;
}
