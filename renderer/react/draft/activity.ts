import { atom, createStore, type WritableAtom } from 'jotai';
import { pathWithin, type Place } from '../../engine/places.ts';
import { perPlace } from './per-place.ts';
import { nothingUnsaved, type OpenEntry, type Unsaved } from './unsaved.ts';

type Atoms<Value> = (place: Place) => WritableAtom<Value, [Value], void>;

/** What the person has done in a form. It outlives a fresh copy of the saved answers. */
export interface Activity {
  store: ReturnType<typeof createStore>;
  /** Undefined until the question is changed, and null once it is cleared. */
  typed: Atoms<unknown>;
  /** Undefined until an entry is added or removed. */
  entryKeys: Atoms<readonly string[] | undefined>;
  /** Set while an entry is unconfirmed. */
  opened: Atoms<OpenEntry | undefined>;
  notes: Atoms<Record<string, string> | undefined>;
  /** Whether the question's errors show. */
  revealed: Atoms<boolean>;
  /** The server's message about the answer. */
  refusal: Atoms<string | undefined>;
  /** Never a number, since a saved entry's key is its index. */
  newEntryKey: () => string;
  /** All but the errors, as it stands. It is the same object until something is changed. */
  unsaved: () => Unsaved;
}

function startingAs<Value>(initial: Value): Atoms<Value> {
  return perPlace(() => atom(initial));
}

export function createActivity(
  root: Place,
  start = nothingUnsaved(),
  onChange?: (unsaved: Unsaved) => void,
): Activity {
  let unsaved = start;

  function recorded<Value>(
    part: 'typed' | 'entryKeys' | 'opened' | 'notes',
    first: Record<string, Value | undefined>,
  ): Atoms<Value | undefined> {
    return perPlace((place) => {
      const path = pathWithin(root, place);
      const held = atom(Object.hasOwn(first, path) ? first[path] : undefined);
      return atom(
        (get) => get(held),
        (get, set, value: Value | undefined) => {
          if (value === get(held)) return;
          set(held, value);
          unsaved = { ...unsaved, [part]: { ...unsaved[part], [path]: value } };
          onChange?.(unsaved);
        },
      );
    });
  }

  return {
    store: createStore(),
    typed: recorded('typed', start.typed),
    entryKeys: recorded('entryKeys', start.entryKeys),
    opened: recorded('opened', start.opened),
    notes: recorded('notes', start.notes),
    revealed: startingAs(false),
    refusal: startingAs<string | undefined>(undefined),
    newEntryKey: () => {
      unsaved = { ...unsaved, added: unsaved.added + 1 };
      return `new${unsaved.added}`;
    },
    unsaved: () => unsaved,
  };
}
