import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { onceFor } from '#renderer/engine/once-for.ts';
import { toPrefixList, type PrefixList } from './prefix-list.ts';
import { spellingsOf } from './words.ts';

export interface Title {
  row: LookupRow;
  /** The spellings of its text and of its code. */
  names: string[];
  words: string[];
}

/** The titles of one length. Going through shelves in order finds the shortest matches first. */
export interface Shelf {
  byName: PrefixList<Title>;
  byWord: PrefixList<Title>;
}

export interface SearchIndex {
  exact: Map<string, Title[]>;
  shelves: Shelf[];
}

const trailingQualifier = /\([^()]*\)$/;

export const searchIndexOf = onceFor(({ rows }: LookupTable): SearchIndex => {
  const exact = new Map<string, Title[]>();
  const byLength = new Map<number, Title[]>();

  for (const row of rows.toSorted((a, b) => a.text.length - b.text.length)) {
    const names = [...new Set([...spellingsOf(row.text), ...spellingsOf(row.code)])];
    const title = { row, names, words: [...new Set(names.join(' ').split(' '))] };
    const unqualified = row.text.replace(trailingQualifier, '');
    const aliases = unqualified === row.text ? [] : spellingsOf(unqualified);
    for (const name of [...names, ...aliases]) append(exact, name, title);
    append(byLength, row.text.length, title);
  }

  const shelves = [...byLength.values()].map((titles) => ({
    byName: toPrefixList(titles, (title) => title.names),
    byWord: toPrefixList(titles, (title) => title.words),
  }));
  return { exact, shelves };
});

function append<Key>(groups: Map<Key, Title[]>, key: Key, title: Title): void {
  const group = groups.get(key);
  if (group) group.push(title);
  else groups.set(key, [title]);
}
