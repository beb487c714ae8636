import { isList, isRecord } from '#foundation/data.ts';
import type { PlacedProblem } from './collect.ts';
import { childPlace, entryPlace, isLoop, type Place } from './places.ts';

/** No loop is evaluated past this length, whatever its schema allows. */
export const maxEntries = 50;

/** In an entry that is sent back: the index of the stored entry that it continues, or null. */
export const entryOrigin = '$entry';

/** What is wrong with the structure of data from outside: unknown keys, and a list that is not. */
export function shapeProblems(place: Place, data: unknown): PlacedProblem[] {
  if (data === undefined || data === null || place.question.kind === 'field') return [];
  if (isLoop(place)) {
    if (!isList(data)) return [{ place, code: 'invalid' }];
    if (data.length > maxEntries) return [{ place, code: 'tooLong', limit: maxEntries }];
    return data.flatMap((entry, at) => shapeProblems(entryPlace(place, String(at)), entry));
  }
  if (!isRecord(data)) return [{ place, code: 'invalid' }];
  return Object.entries(data).flatMap(([name, value]) => {
    const child = place.question.children.get(name);
    if (child) return shapeProblems(childPlace(place, child), value);
    return name === entryOrigin && place.entry ? [] : [{ place, part: name, code: 'unknown' }];
  });
}
