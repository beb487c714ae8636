import { valueAt } from '#foundation/data.ts';
import type { LookupEntry } from '#schemas/generated/answers.ts';
import { textOf } from '../../react/controls/text-box.tsx';
import { useMatches, type Matches } from '../../react/controls/use-matches.ts';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';

const searchDelay = 250;

/** The server refuses more, and nothing in a table is as long. */
const longestTerm = 100;

interface EntrySearch {
  text: string;
  isPicked: boolean;
  search: Matches<LookupEntry>;
  onType: (text: string) => void;
}

/** Searches a question's table as it is typed in. Text that is not yet a match has no code. */
export function useEntrySearch(field: Field, minChars: number): EntrySearch {
  const { lookups } = useRenderer();
  const code = textOf(valueAt(field.typed, ['code'])) || textOf(field.typed);
  const text = textOf(valueAt(field.typed, ['text'])) || code;
  const term = text.replace(/\s+/g, ' ').trim();
  const table = field.input.meta?.table ?? '';
  const search = useMatches(
    code === '' && term.length >= minChars ? term : undefined,
    async () => (term.length > longestTerm ? [] : lookups.search(table, term)),
    searchDelay,
  );
  const onType = (typed: string): void => field.onChange({ code: '', text: typed });
  return { text, isPicked: code !== '', search, onType };
}
