import type { LookupEntry } from '#schemas/generated/answers.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { placesNamed, placesStarting } from './prefix-list.ts';
import { searchIndexOf, type SearchIndex } from './search-index.ts';
import { placesWithWords } from './word-index.ts';
import { spellingsOf } from './words.ts';

/**
 * Exact matches, then texts and codes that start with the term, then those with a word starting
 * with each of its words. Each rank is in alphabetical order. No other column is returned.
 */
export function searchTable(table: LookupTable, term: string, limit: number): LookupEntry[] {
  const index = searchIndexOf(table);
  const found = new Set<number>();
  for (const place of matchesInOrder(index, spellingsOf(term))) {
    if (found.size >= limit) break;
    found.add(place);
  }
  const rows = [...found].flatMap((place) => index.rows[place] ?? []);
  return rows.map(({ code, text }) => ({ code, text }));
}

// Lazy, so that the work stops at the limit however many rows match.
function* matchesInOrder(
  { byName, byAlias, byWord }: SearchIndex,
  spellings: string[],
): Generator<number> {
  yield* spellings
    .flatMap((spelling) => [...placesNamed(byName, spelling), ...placesNamed(byAlias, spelling)])
    .sort((a, b) => a - b);

  // In the order of whichever matched, so that codes are listed as SP10, SP20, SP30.
  for (const spelling of spellings) yield* placesStarting(byName, spelling);

  yield* placesWithWords(byWord, spellings);
}
