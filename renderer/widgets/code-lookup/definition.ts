import { valueAt } from '#foundation/data.ts';
import type { Input } from '#schemas/generated/config.ts';
import { patternOf } from '../../engine/schemas/pattern.ts';
import { refuse, type WidgetDefinition } from '../definition.ts';
import { readEntry, typeAhead } from '../type-ahead/definition.ts';
import { summariseText } from '../typed-text.ts';

/** Whether an upper-cased code is worth looking up. */
export function isPlausibleCode(code: string, { meta = {} }: Input): boolean {
  const fits = code.length > 0 && code.length <= (meta.maxLength ?? Infinity);
  return fits && (!meta.pattern || patternOf(meta.pattern).test(code));
}

export const codeLookup: WidgetDefinition = {
  ...typeAhead,
  read: (typed, context) => {
    const reading = readEntry(typed, context);
    const code = summariseText(valueAt(reading.value, ['code'])).toUpperCase();
    return !code || isPlausibleCode(code, context.input) ? reading : refuse('unknownCode');
  },
  summarise: (value) =>
    ['code', 'text'].map((part) => summariseText(valueAt(value, [part]))).join(' – '),
  settings: { table: 'required', minChars: 'optional', pattern: 'optional', maxLength: 'optional' },
};
