import { atom, createStore, type PrimitiveAtom } from 'jotai';
import type { Place } from '../../engine/places.ts';
import { perPlace } from './per-place.ts';

type Atoms<Value> = (place: Place) => PrimitiveAtom<Value>;

/** What the person has done in a form. It outlives a fresh copy of the saved answers. */
export interface Activity {
  store: ReturnType<typeof createStore>;
  /** Undefined until the question is changed, and null once it is cleared. */
  typed: Atoms<unknown>;
  /** Undefined until an entry is added or removed. */
  entryKeys: Atoms<readonly string[] | undefined>;
  /** Set while an entry is unconfirmed. */
  opened: Atoms<{ undo: () => void } | undefined>;
  /** Whether the question's errors show. */
  revealed: Atoms<boolean>;
  /** The server's message about the answer. */
  refusal: Atoms<string | undefined>;
  /** Never a number, since a saved entry's key is its index. */
  newEntryKey: () => string;
}

function startingAs<Value>(initial: Value): Atoms<Value> {
  return perPlace(() => atom(initial));
}

export function createActivity(): Activity {
  let added = 0;
  return {
    store: createStore(),
    typed: startingAs<unknown>(undefined),
    entryKeys: startingAs<readonly string[] | undefined>(undefined),
    opened: startingAs<{ undo: () => void } | undefined>(undefined),
    revealed: startingAs(false),
    refusal: startingAs<string | undefined>(undefined),
    newEntryKey: () => `new${++added}`,
  };
}
