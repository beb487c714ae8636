import type { BrandDraft } from '#config/draft.ts';
import { interfaceLanguage } from '#config/layers/wording.ts';
import { keyOf, textsIn, type Text } from './texts.ts';

/** The key that all of a text's plural forms share. */
export const stemOf = (text: Pick<Text, 'path'>): string =>
  keyOf(text).replace(/_(zero|one|two|few|many|other)$/, '');

export const placeholdersIn = (words: string): string[] =>
  [...words.matchAll(/\{\{\s*([^{},]*?)\s*(?:,[^{}]*)?\}\}/g)].map(([, name = '']) => name);

/** A widget's messages are looked up by type and code, so a brand may add to them. */
export const isWidgetMessage = ({ path }: Pick<Text, 'path'>): boolean =>
  path[0] === 'interface' && path[1] === 'errors';

/** The package's own texts say which keys the code asks for, and what it gives each. By stem. */
export function interfaceValues({ locales }: BrandDraft): Map<string, string[]> {
  const values = new Map<string, string[]>();
  const own = locales.filter(({ language }) => language === interfaceLanguage);
  for (const text of own.flatMap(({ data }) => textsIn(data, ['interface']))) {
    const stem = stemOf(text);
    values.set(stem, [
      ...(values.get(stem) ?? []),
      ...text.sentences.flatMap(({ words }) => placeholdersIn(words)),
      ...(stem === keyOf(text) ? [] : ['count']),
    ]);
  }
  return values;
}
