import { onceFor } from '#foundation/memo.ts';
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { namesOf, toPrefixList, type PrefixList } from './prefix-list.ts';
import { toWordIndex, type WordIndex } from './word-index.ts';
import { spellingsOf } from './words.ts';

/** Each part leads to places in `rows`. */
export interface SearchIndex {
  /** In the alphabetical order of their texts. */
  rows: LookupRow[];
  /** By the spellings of the text and of the code. */
  byName: PrefixList;
  /** By the text without its last brackets. */
  byAlias: PrefixList;
  byWord: WordIndex;
}

const trailingQualifier = /\([^()]*\)$/;

const spellName = ({ text, code }: LookupRow): string[] => [
  ...spellingsOf(text),
  ...spellingsOf(code),
];

const spellAlias = ({ text }: LookupRow): string[] =>
  trailingQualifier.test(text) ? spellingsOf(text.replace(trailingQualifier, '')) : [];

/** Built once for each table, because a type-ahead searches it on every keystroke. */
export const searchIndexOf = onceFor((table: LookupTable): SearchIndex => {
  const rows = table.rows.toSorted((a, b) => a.text.localeCompare(b.text, 'en-GB'));
  const names = namesOf(rows, spellName);
  return {
    rows,
    byName: toPrefixList(rows, spellName, names),
    byAlias: toPrefixList(rows, spellAlias),
    byWord: toWordIndex(names),
  };
});
