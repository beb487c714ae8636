import { kept, onceFor } from '#foundation/memo.ts';
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { toPrefixList, type PrefixList } from './prefix-list.ts';
import { spellingsOf } from './words.ts';

/** Each list holds places in `rows`. */
export interface SearchIndex {
  /** In the alphabetical order of their texts. */
  rows: LookupRow[];
  /** By the spellings of the text and of the code. */
  byName: PrefixList;
  /** By the text without its last brackets. */
  byAlias: PrefixList;
  /** Runs of rows, by word, so that a search can stop at the first few. */
  shelves: PrefixList[];
}

const trailingQualifier = /\([^()]*\)$/;
const shelfSize = 500;
const { compare } = new Intl.Collator('en-GB');

function listOf(keysByRow: readonly (readonly string[])[], first = 0): PrefixList {
  const [keys, places]: [string[], number[]] = [[], []];
  for (const [at, own] of keysByRow.entries()) {
    for (const key of new Set(own)) places[keys.push(key) - 1] = first + at;
  }
  return toPrefixList(keys, places);
}

/** Built once for each table, because a type-ahead searches it on every keystroke. */
export const searchIndexOf = onceFor((table: LookupTable): SearchIndex => {
  const rows = table.rows.toSorted((a, b) => compare(a.text, b.text));
  const names = rows.map(({ text, code }) => spellingsOf(text).concat(spellingsOf(code)));
  const aliases = rows.map(({ text }) =>
    trailingQualifier.test(text) ? spellingsOf(text.replace(trailingQualifier, '')) : [],
  );

  // One copy of each word serves every row that has it.
  const words = new Map<string, string>();
  const wordsIn = (own: string[]): string[] =>
    own.flatMap((name) => name.split(' ')).map((word) => kept(words, word, String));
  const shelves = Array.from({ length: Math.ceil(rows.length / shelfSize) }, (_, at) =>
    listOf(names.slice(at * shelfSize, (at + 1) * shelfSize).map(wordsIn), at * shelfSize),
  );
  return { rows, byName: listOf(names), byAlias: listOf(aliases), shelves };
});
