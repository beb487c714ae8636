// A brand's words in one language, after layering, each with the file that it came from.
import type { BrandDraft } from '#config/draft.ts';
import type { SourceFile } from '#config/source/folder.ts';
import { positionOf, startOf, type Position } from '#config/source/positions.ts';
import { isList, isRecord } from '#foundation/data.ts';
import { kept } from '#foundation/memo.ts';

export interface Text {
  /** As a slot's. */
  path: string[];
  /** A list of sentences is one text, since a layer replaces it whole. */
  sentences: { words: string; at: Position }[];
  at: Position;
}

export const keyOf = ({ path }: { path: readonly string[] }): string => path.join('\n');

/** How an author would name it within its file. */
export const nameOf = ({ path }: Pick<Text, 'path'>): string =>
  path.slice(path[0] === 'forms' ? 2 : 1).join('.');

export function textsIn(record: object | undefined, above: readonly string[]): Text[] {
  if (!record) return [];
  return Object.entries(record).flatMap(([key, value]: [string, unknown]): Text[] => {
    const path = [...above, key];
    if (isRecord(value)) return textsIn(value, path);
    if (key === '$schema' || value === null) return [];
    const at = positionOf(record, key);
    const sentences = isList(value)
      ? value.map((each, index) => ({ words: String(each), at: positionOf(value, index) }))
      : [{ words: typeof value === 'string' ? value : '', at }];
    return [{ path, sentences, at }];
  });
}

const known = new WeakMap<object, Map<string, Text>>();

/** By key. A page or a template is a text too. */
export function textsOf(brand: BrandDraft, language: string): ReadonlyMap<string, Text> {
  const wording = brand.wording.get(language);
  if (!wording) return new Map();
  const pages = (): Text[] =>
    [...wording.contentFiles].map(([id, file]) => ({
      path: ['content', id],
      sentences: [{ words: wording.content[id] ?? '', at: startOf(file) }],
      at: startOf(file),
    }));
  return kept(known, wording, () => {
    const texts = [
      ...[...wording.forms].flatMap(([id, form]) => textsIn(form, ['forms', id])),
      ...textsIn(wording.product, ['product']),
      ...textsIn(brand.interfaceWording[language], ['interface']),
      ...pages(),
    ];
    return new Map(texts.map((text) => [keyOf(text), text]));
  });
}

/** Every file that a brand's words may come from, by its path. */
export function sourcesOf({ locales, layers }: BrandDraft): Map<string, SourceFile> {
  return new Map(
    [...locales, ...layers.flatMap(({ files }) => files)].map((each) => [each.file, each]),
  );
}
