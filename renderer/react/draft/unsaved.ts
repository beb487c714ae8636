// What a person has done in a form, as plain data that can outlive the page.
import { childPlaces, isLoop, pathWithin, type Place } from '../../engine/places.ts';

/** Each record is by path within the form. */
export interface Typing {
  typed: Record<string, unknown>;
  entryKeys: Record<string, readonly string[] | undefined>;
}

/** An unconfirmed entry, with what Cancel puts back. A new entry has nothing to put back. */
export interface OpenEntry {
  before?: Typing;
}

export interface Unsaved extends Typing {
  /** The form's saved answers, as the person knew them. */
  base: unknown;
  opened: Record<string, OpenEntry | undefined>;
  /** The steps towards an answer, such as a search that is half typed. */
  notes: Record<string, Record<string, string> | undefined>;
  /** How many entries have been added. */
  added: number;
}

/** Where a form's unsaved work waits while the form is not on the screen. */
export interface Keeper {
  read: () => Unsaved | undefined;
  write: (unsaved: Unsaved | undefined) => void;
}

export function nothingUnsaved(base?: unknown): Unsaved {
  return { base, typed: {}, entryKeys: {}, opened: {}, notes: {}, added: 0 };
}

export function isEmpty({ typed, entryKeys, opened, notes }: Unsaved): boolean {
  return [typed, entryKeys, opened, notes].every((part) =>
    Object.values(part).every((value) => value === undefined),
  );
}

/** The places that are each saved as one answer: the fields and whole lists, through any groups. */
export function answerPlaces(parent: Place): Place[] {
  return childPlaces(parent).flatMap((place) =>
    place.question.kind === 'field' || isLoop(place) ? [place] : answerPlaces(place),
  );
}

/** Whether a path within the form is that of the place, or of one under it. */
export function isUnder(root: Place, place: Place, path: string): boolean {
  return `${path}.`.startsWith(`${pathWithin(root, place)}.`);
}

/** As if the person had not touched this answer. */
export function without(unsaved: Unsaved, root: Place, place: Place): Unsaved {
  const others = <Value>(part: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(part).filter(([path]) => !isUnder(root, place, path)));
  return {
    ...unsaved,
    typed: others(unsaved.typed),
    entryKeys: others(unsaved.entryKeys),
    opened: others(unsaved.opened),
    notes: others(unsaved.notes),
  };
}
