// Every text of a layer, inherited ones too, with its languages side by side.
import { filesOf } from '#config/source/lineage.ts';
import { kept } from '#foundation/memo.ts';
import { isWorded } from '../checks/missing-translations.ts';
import { homeOf } from '../editing/apply.ts';
import { formsOf, languagesOf, layerAt, lineageOf, merged } from '../editing/documents.ts';
import type { Stack } from '../editing/session.ts';
import { stemOf } from '../wording/interface.ts';
import { keyOf, textsIn, type Text } from '../wording/texts.ts';

export interface WordingRow {
  /** As the `word` operation takes it. */
  key: string[];
  /** By language. Terms are as they are written, in square brackets. */
  texts: Record<string, { sentences: string[]; layer: string }>;
  /** Whether it is a list of sentences. */
  isList: boolean;
  /** The languages that need it and lack it. */
  missing: string[];
}

function textsOf(stack: Stack, language: string): Text[] {
  const { files } = lineageOf(stack);
  const inForm = (id: string): Text[] => {
    const { file } = homeOf(stack, language, ['forms', id]);
    const own = new Set(files.filter((each) => each.id === id).map((each) => each.file));
    // A borrowed question's words are listed once, where it is lent from.
    return textsIn(merged(stack, file), ['forms', id]).filter(({ at }) => own.has(at.file));
  };
  const pages = new Map(filesOf({ files }, 'content', { language }).map((page) => [page.id, page]));
  return [
    ...[...formsOf(stack).forms.keys()].flatMap(inForm),
    ...['product', 'terms', 'interface'].flatMap((kind) =>
      textsIn(merged(stack, homeOf(stack, language, [kind]).file), [kind]),
    ),
    ...[...pages.values()].flatMap(({ id, file, text = '' }) => {
      const at = { file, line: 1, column: 1 };
      return isWorded(text) ? { path: ['content', id], sentences: [{ words: text, at }], at } : [];
    }),
  ];
}

export function rowsOf(stack: Stack): WordingRow[] {
  const languages = languagesOf(stack);
  const rows = new Map<string, WordingRow>();
  // A language has the plural forms that it needs, and no others.
  const counted = new Set<string>();
  for (const language of languages) {
    for (const text of textsOf(stack, language)) {
      const { path: key, sentences, at } = text;
      const row = kept(rows, keyOf(text), (): WordingRow => ({
        key,
        texts: {},
        isList: false,
        missing: [],
      }));
      row.texts[language] = {
        sentences: sentences.map(({ words }) => words),
        layer: layerAt(stack, at.file),
      };
      // A list begins before its first sentence.
      row.isList ||= sentences[0]?.at !== at;
      counted.add(`${language} ${stemOf(text)}`);
    }
  }
  const groups = new Map<string, WordingRow[]>();
  for (const row of rows.values()) {
    const [kind, id] = row.key;
    const isNeeded = kind !== 'terms' && row.texts[languages[0] ?? ''] !== undefined;
    row.missing = languages.filter(
      (each) => isNeeded && !counted.has(`${each} ${stemOf({ path: row.key })}`),
    );
    kept(
      groups,
      kind === 'forms' || kind === 'interface' ? `${kind} ${id}` : `${kind}`,
      () => [],
    ).push(row);
  }
  return [...groups.values()].flat();
}
