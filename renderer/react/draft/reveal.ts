// Deciding which errors show.
import { visiblePlaces } from '../../engine/collect.ts';
import { isLoop, type Place } from '../../engine/places.ts';
import type { Draft } from './draft.ts';
import { openEntry } from './entries.ts';

/** The server's refusal of one answer. Its path is dotted, from the form down. */
export interface ServerError {
  path: string;
  message: string;
}

/** An error inside a collapsed entry could be neither seen nor mended. */
export function openEntriesAround(draft: Draft, place: Place): void {
  for (let at = place.parent; at && at.path !== draft.root.path; at = at.parent) {
    if (at.entry !== undefined) openEntry(draft, at);
  }
}

function isFaulty(draft: Draft, place: Place): boolean {
  return draft.store.get(draft.problems(place)).length > 0;
}

/** Shows the errors of these places, and gives those that have any. */
function reveal(draft: Draft, places: Place[]): Place[] {
  const faulty = places.filter((place) => isFaulty(draft, place));
  for (const place of places) draft.store.set(draft.revealed(place), true);
  for (const place of faulty) openEntriesAround(draft, place);
  return faulty;
}

/** Only what is asked now: a question that appears later starts without an error. */
export function revealUnder(draft: Draft, top: Place): Place[] {
  return reveal(draft, visiblePlaces(draft.current, top).slice(1));
}

/** A saved answer that time or another section has spoilt is pointed out at once. */
export function revealSpoilt(draft: Draft): void {
  const isSpoilt = (place: Place): boolean =>
    place.question.kind === 'field' &&
    (draft.saved.typed(place) ?? null) !== null &&
    draft.store.get(draft.typed(place)) === undefined &&
    isFaulty(draft, place);
  reveal(draft, visiblePlaces(draft.current, draft.root).filter(isSpoilt));
}

/** The server knows an entry by its position in what was sent, not by its key. */
function sentPath(draft: Draft, place: Place): string[] {
  const { parent, entry, question } = place;
  if (!parent || place.path === draft.root.path) return [];
  const position = isLoop(parent) && draft.current.entryKeys(parent).indexOf(entry ?? '');
  return [...sentPath(draft, parent), position === false ? question.input.name : String(position)];
}

/** Replaces the server's messages, and gives those that belong to no question on the page. */
export function showRefusals(draft: Draft, errors: readonly ServerError[]): string[] {
  const places = visiblePlaces(draft.current, draft.root).slice(1);
  for (const place of places) draft.store.set(draft.refusal(place), undefined);
  return errors.flatMap(({ path, message }) => {
    const dotted = `${path}.`.replace(`${draft.root.path}.`, '');
    const place = places.findLast((at) => dotted.startsWith(`${sentPath(draft, at).join('.')}.`));
    if (!place) return [message];
    draft.store.set(draft.refusal(place), message);
    openEntriesAround(draft, place);
    return [];
  });
}
