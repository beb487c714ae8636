import type { Atom } from 'jotai';
import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import type { Place } from '../../engine/places.ts';
import type { Draft } from './draft.ts';

export const DraftContext = createContext<Draft | undefined>(undefined);

export function useDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error('A question must be inside a Form.');
  return draft;
}

/** Unlike jotai's own hook, this renders once on mounting and leaves the app's store alone. */
export function useDraftValue<Value>(held: Atom<Value>): Value {
  const { store } = useDraft();
  const subscribe = useCallback((notify: () => void) => store.sub(held, notify), [store, held]);
  return useSyncExternalStore(subscribe, () => store.get(held));
}

/** State on the way to an answer, such as a search's text. It is kept with the form, until the answer changes. */
export function useNote(place: Place, name: string): [string, (text: string) => void] {
  const { store, notes } = useDraft();
  const held = notes(place);
  const write = (text: string): void => store.set(held, { ...store.get(held), [name]: text });
  return [useDraftValue(held)?.[name] ?? '', write];
}
