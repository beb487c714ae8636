// Adding, editing, confirming, cancelling and removing the entries of a loop.
import type { PrimitiveAtom } from 'jotai';
import { entriesOf } from '../../engine/answers.ts';
import { childPlaces, entryPlace, isLoop, type Place } from '../../engine/places.ts';
import type { Draft } from './draft.ts';

/** The place and all under it, asked or not. */
function everyPlace(draft: Draft, place: Place): Place[] {
  const below = isLoop(place) ? entriesOf(draft.current, place) : childPlaces(place);
  return [place, ...below.flatMap((child) => everyPlace(draft, child))];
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
  draft.store.set(draft.opened(entry), { undo: () => removeEntry(draft, entry) });
  setKeys(draft, loop, [...draft.current.entryKeys(loop), key]);
  return entry;
}

export function openEntry(draft: Draft, entry: Place): void {
  const { store } = draft;
  if (store.get(draft.opened(entry))) return;
  const remember = <Value>(held: PrimitiveAtom<Value>): (() => void) => {
    const value = store.get(held);
    return () => store.set(held, value);
  };
  const restorers = everyPlace(draft, entry).flatMap((place) => [
    remember(draft.typed(place)),
    remember(draft.entryKeys(place)),
  ]);
  store.set(draft.opened(entry), { undo: () => restorers.forEach((restore) => restore()) });
}

export function closeEntry(draft: Draft, entry: Place): void {
  for (const place of everyPlace(draft, entry)) {
    draft.store.set(draft.opened(place), undefined);
    draft.store.set(draft.revealed(place), false);
    draft.store.set(draft.refusal(place), undefined);
  }
}

/** Puts back what the entry held when it was opened. A new entry goes. */
export function cancelEntry(draft: Draft, entry: Place): void {
  draft.store.get(draft.opened(entry))?.undo();
  closeEntry(draft, entry);
}
