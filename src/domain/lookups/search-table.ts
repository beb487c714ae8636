import type { LookupEntry } from '#schemas/generated/answers.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { spanOf, valuesIn, type PrefixList } from './prefix-list.ts';
import { searchIndexOf, type SearchIndex, type Title } from './search-index.ts';
import { spellingsOf } from './words.ts';

/**
 * Exact matches, then texts and codes that start with the term, then those with a word starting
 * with each of its words. Each rank is in alphabetical order. No other column is returned.
 */
export function searchTable(table: LookupTable, term: string, limit: number): LookupEntry[] {
  const found = new Set<Title>();
  for (const title of matchesInOrder(searchIndexOf(table), spellingsOf(term))) {
    if (found.size >= limit) break;
    found.add(title);
  }
  return [...found].map(({ row }) => ({ code: row.code, text: row.text }));
}

const alphabetically = (a: Title, b: Title): number => a.order - b.order;

// Lazy, so that the work stops at the limit however many rows match.
function* matchesInOrder(
  { exact, byName, shelves }: SearchIndex,
  spellings: string[],
): Generator<Title> {
  yield* spellings.flatMap((spelling) => exact.get(spelling) ?? []).sort(alphabetically);

  // In the order of whichever matched, so that codes are listed as SP10, SP20, SP30.
  for (const spelling of spellings) yield* valuesIn(byName, spanOf(byName, spelling));

  const wordLists = spellings.map((spelling) => [...new Set(spelling.split(' '))]);
  for (const shelf of shelves) {
    yield* wordLists
      .flatMap((prefixes) => [...withEveryWord(shelf, prefixes)])
      .sort(alphabetically);
  }
}

function* withEveryWord(byWord: PrefixList<Title>, prefixes: string[]): Generator<Title> {
  const rarest = prefixes
    .map((prefix) => spanOf(byWord, prefix))
    .reduce((a, b) => (b.to - b.from < a.to - a.from ? b : a));

  for (const title of valuesIn(byWord, rarest)) {
    if (prefixes.every((prefix) => title.words.some((word) => word.startsWith(prefix))))
      yield title;
  }
}
