import { isRecord, valueAt } from '#foundation/data.ts';
import type { Reading } from '../../engine/evaluation.ts';
import { accept, refuse, type ReadingContext, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText } from '../typed-text.ts';

/** Typed as a code or `{code, text}`. The text comes from the table wherever there is one. */
export function readEntry(typed: unknown, { input, references }: ReadingContext): Reading {
  // Words typed into a search, with no match picked, are not a blank.
  if (isRecord(typed) && typed.code === '') {
    return readText(typed.text ?? '', () => refuse('unknownCode'));
  }
  return readText(isRecord(typed) ? typed.code : typed, (code) => {
    if (!references) return accept({ code, text: summariseText(valueAt(typed, ['text'])) || code });
    const row = references.row(input.meta?.table ?? '', code);
    return row ? accept({ code: row.code, text: row.text }) : refuse('unknownCode');
  });
}

export const typeAhead: WidgetDefinition = {
  read: readEntry,
  summarise: (value) => summariseText(valueAt(value, ['text'])),
  errors: ['invalid', 'tooLong', 'unknownCode'],
  settings: { table: 'required', minChars: 'optional' },
  identity: ['code'],
  parts: ['code', 'text'],
};
