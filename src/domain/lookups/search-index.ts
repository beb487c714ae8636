import { onceFor } from '#foundation/memo.ts';
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { toPrefixList, type PrefixList } from './prefix-list.ts';
import { spellingsOf } from './words.ts';

export interface Title {
  row: LookupRow;
  /** Its place in the alphabet. */
  order: number;
  /** The spellings of its text and of its code. */
  names: string[];
  words: string[];
}

export interface SearchIndex {
  exact: Map<string, Title[]>;
  byName: PrefixList<Title>;
  /** Runs of titles in alphabetical order, by word, so that a search can stop at the first few. */
  shelves: PrefixList<Title>[];
}

const trailingQualifier = /\([^()]*\)$/;
const shelfSize = 500;
const { compare } = new Intl.Collator('en-GB');

/** Built once for each table, because a type-ahead searches it on every keystroke. */
export const searchIndexOf = onceFor(({ rows }: LookupTable): SearchIndex => {
  const titles = rows
    .toSorted((a, b) => compare(a.text, b.text))
    .map((row, order): Title => {
      const names = [...new Set([...spellingsOf(row.text), ...spellingsOf(row.code)])];
      return { row, order, names, words: [...new Set(names.join(' ').split(' '))] };
    });

  const exact = new Map<string, Title[]>();
  for (const title of titles) {
    const unqualified = title.row.text.replace(trailingQualifier, '');
    const aliases = unqualified === title.row.text ? [] : spellingsOf(unqualified);
    for (const name of [...title.names, ...aliases]) append(exact, name, title);
  }

  const shelves = Array.from({ length: Math.ceil(titles.length / shelfSize) }, (_, at) =>
    toPrefixList(titles.slice(at * shelfSize, (at + 1) * shelfSize), (title) => title.words),
  );
  return { exact, byName: toPrefixList(titles, (title) => title.names), shelves };
});

function append<Key>(groups: Map<Key, Title[]>, key: Key, title: Title): void {
  const group = groups.get(key);
  if (group) group.push(title);
  else groups.set(key, [title]);
}
