// One value of a file, as a control reads and changes it.
import { createContext, useRef, useState } from 'react';
import { at as valueAlong, nameOf, put, recordIn } from '#authoring/editing/paths.ts';
import { isList, sameValue, valueUnder } from '#foundation/data.ts';
import { useProvided } from '#web/ui/use-provided.ts';
import type { Layer, Path } from '../../protocol.ts';
import { useStudio } from '../studio.ts';

export interface At {
  file: string;
  path: Path;
}

export interface Setting {
  title: string;
  value: unknown;
  /** Nothing takes the key away. */
  set: (value: unknown) => void;
  /** Absent within a value that a layer replaces whole, such as a condition. */
  at?: At;
}

export const SettingContext = createContext<Setting | undefined>(undefined);
export const useSetting = (): Setting => useProvided(SettingContext, 'A setting');

export const within = ({ file, path }: At, ...keys: Path): At => ({
  file,
  path: [...path, ...keys],
});

/** The list or the object that holds it. */
export const above = ({ file, path }: At): At => ({ file, path: path.slice(0, -1) });

/** What the open layer has there, with its bases applied. */
export const valueIn = ({ documents }: Layer, { file, path }: At): unknown =>
  valueAlong(documents[file]?.value, path);

export const inheritedIn = ({ documents }: Layer, { file, path }: At): unknown =>
  valueAlong(documents[file]?.inherited, path);

/** The names in a keyed list, or the keys of an object. */
export function keysIn(value: unknown): string[] {
  return isList(value) ? value.map(nameOf) : Object.keys(recordIn(value));
}

/** A copy with one key or entry changed, or taken out. */
export function changed(parent: unknown, key: string, value: unknown): unknown {
  return isList(parent) ? put(parent, [Number(key)], value) : put(recordIn(parent), [key], value);
}

/**
 * Shows a change at once, while it is saved. Of the changes made during one save, only the last is
 * saved next. One that is refused stays in sight until the file's value changes.
 */
export function useHeld<Value>(
  stored: Value,
  save: (value: Value) => Promise<unknown>,
): [Value, (value: Value) => void] {
  const [held, hold] = useState<{ value: Value; refusedOver?: { stored: Value } }>();
  const waiting = useRef<{ value: Value; save: typeof save }>(undefined);
  const drain = async (): Promise<void> => {
    const next = waiting.current;
    const saved = await next?.save(next.value);
    if (waiting.current !== next) return drain();
    waiting.current = undefined;
    hold(saved || !next ? undefined : { value: next.value, refusedOver: { stored } });
  };
  const set = (value: Value): void => {
    const isIdle = !waiting.current;
    waiting.current = { value, save };
    hold({ value });
    if (isIdle) void drain();
  };
  const isOutdated = held?.refusedOver && !sameValue(held.refusedOver.stored, stored);
  return [held && !isOutdated ? held.value : stored, set];
}

export function useStored(at: At | undefined, title: string): Setting {
  const { layer, edit } = useStudio();
  const stored = at && valueIn(layer, at);
  const [value, set] = useHeld(
    stored,
    async (next) =>
      at &&
      edit(`Change “${title}”`, [{ op: 'set', ...at, value: next }], {
        // Typing is undone all together, and each choice by itself.
        coalesce: document.activeElement?.matches('textarea, input:not([type=checkbox])')
          ? JSON.stringify(at)
          : undefined,
      }),
  );
  return { title, value, set, at };
}

export function useChild(parent: Setting, key: string, title: string): Setting {
  const stored = useStored(parent.at && within(parent.at, key), title);
  if (stored.at) return stored;
  return {
    title,
    value: valueUnder(parent.value, key),
    set: (value) => parent.set(changed(parent.value, key, value)),
  };
}
