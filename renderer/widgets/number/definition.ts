import type { Input } from '#schemas/generated/config.ts';
import { formatAmount } from '../../engine/words/messages.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText } from '../typed-text.ts';

// Separators count only between thousands, so "1,15" and "5 6000" are refused, not run together.
const amount =
  /^£?\s*(\d+|[1-9]\d{0,2}(?:(?:,\s?|\s)\d{3})+|(?=\.\d))(?:\.(\d+))?\s*(\p{L}[\p{L} ]*)?$/u;

/** A decimal of no more digits than this is the same when it is read back. */
const exactDigits = 15;

/** A number is whole unless its schema says otherwise. */
export function takesDecimals({ schema: { type, multipleOf } = {} }: Input): boolean {
  return multipleOf === undefined ? type === 'number' : !Number.isInteger(multipleOf);
}

export const number: WidgetDefinition = {
  read: (typed, { input }) =>
    readText(typeof typed === 'number' ? String(typed) : typed, (text) => {
      const isDecimal = takesDecimals(input);
      const unread = isDecimal ? refuse('decimal', { rule: 'invalid' }) : refuse('invalid');
      const [, whole, decimals = '', word] = amount.exec(text) ?? [];
      // Any word will not do: "12k" and "12 thousand" are not 12.
      const isUnit = (unit: string): boolean => unit.toLowerCase() === word?.toLowerCase();
      if (whole === undefined || (word && !input.meta?.unitWords?.some(isUnit))) return unread;
      const digits = whole.replace(/\D/g, '');
      const value = Number(`${digits}.${decimals}`);
      if (!isDecimal)
        return /^0?0?$/.test(decimals) && Number.isSafeInteger(value) ? accept(value) : unread;
      // Unless thousandths are asked for, "12.500" may be twelve and a half thousand.
      const mayBeThousands = /^\d\d0$/.test(decimals) && Number(input.schema?.multipleOf) >= 0.01;
      return mayBeThousands || (digits + decimals).length > exactDigits ? unread : accept(value);
    }),
  summarise: (value, { input, wording, formats }) =>
    [formatAmount(Number(value), input, formats), wording.suffix].filter(Boolean).join(' '),
  errors: ['invalid', 'decimal', 'tooLong'],
  settings: { unit: 'optional', unitWords: 'optional' },
};
