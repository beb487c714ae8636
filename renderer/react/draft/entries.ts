// Adding, editing, confirming, cancelling and removing the entries of a loop.
import { entriesOf } from '../../engine/answers.ts';
import { childPlaces, entryPlace, isLoop, pathWithin, type Place } from '../../engine/places.ts';
import type { Draft } from './draft.ts';
import { isUnder, type Typing } from './unsaved.ts';

function placesBelow(draft: Draft, place: Place): readonly Place[] {
  return isLoop(place) ? entriesOf(draft.current, place) : childPlaces(place);
}

/** The place and all under it, asked or not. */
function everyPlace(draft: Draft, place: Place): Place[] {
  return [place, ...placesBelow(draft, place).flatMap((child) => everyPlace(draft, child))];
}

function setKeys(draft: Draft, loop: Place, keys: readonly string[]): void {
  draft.store.set(draft.entryKeys(loop), keys);
  draft.store.set(draft.refusal(loop), undefined);
}

export function removeEntry(draft: Draft, { parent: loop, entry }: Place): void {
  if (!loop) return;
  const others = draft.current.entryKeys(loop).filter((key) => key !== entry);
  setKeys(draft, loop, others);
}

export function addEntry(draft: Draft, loop: Place): Place {
  const key = draft.newEntryKey();
  const entry = entryPlace(loop, key);
  draft.store.set(draft.opened(entry), {});
  setKeys(draft, loop, [...draft.current.entryKeys(loop), key]);
  return entry;
}

export function openEntry(draft: Draft, entry: Place): void {
  const { store } = draft;
  if (store.get(draft.opened(entry))) return;
  const { typed, entryKeys } = draft.unsaved();
  const own = <Value>(part: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(part).filter(([path]) => isUnder(draft.root, entry, path)));
  store.set(draft.opened(entry), { before: { typed: own(typed), entryKeys: own(entryKeys) } });
}

export function closeEntry(draft: Draft, entry: Place): void {
  for (const place of everyPlace(draft, entry)) {
    draft.store.set(draft.opened(place), undefined);
    draft.store.set(draft.revealed(place), false);
    draft.store.set(draft.refusal(place), undefined);
  }
}

function restore(draft: Draft, place: Place, before: Typing): void {
  const path = pathWithin(draft.root, place);
  draft.store.set(draft.typed(place), before.typed[path]);
  draft.store.set(draft.entryKeys(place), before.entryKeys[path]);
  draft.store.set(draft.notes(place), undefined);
  for (const child of placesBelow(draft, place)) restore(draft, child, before);
}

/** Puts back what the entry held when it was opened. A new entry goes. */
export function cancelEntry(draft: Draft, entry: Place): void {
  const opened = draft.store.get(draft.opened(entry));
  if (opened?.before) restore(draft, entry, opened.before);
  else if (opened) removeEntry(draft, entry);
  closeEntry(draft, entry);
}
