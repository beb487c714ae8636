import { formatAmount } from '../../engine/words/messages.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText } from '../typed-text.ts';

// Separators count only between thousands, so "12,00" and "5 6000" are refused, not run together.
const wholeNumber = /^£?\s*(\d+|\d{1,3}(?:(?:,\s?|\s)\d{3})+)(?:\.00?)?\s*(\p{L}[\p{L} ]*)?$/u;

export const number: WidgetDefinition = {
  read: (typed, { input }) =>
    readText(typeof typed === 'number' ? String(typed) : typed, (text) => {
      const [, digits, word] = wholeNumber.exec(text) ?? [];
      // Any word will not do: "12k" and "12 thousand" are not 12.
      const isUnit = (unit: string): boolean => unit.toLowerCase() === word?.toLowerCase();
      if (!digits || (word && !input.meta?.unitWords?.some(isUnit))) return refuse('invalid');
      const value = Number(digits.replace(/\D/g, ''));
      return Number.isSafeInteger(value) ? accept(value) : refuse('invalid');
    }),
  summarise: (value, { input, wording, formats }) =>
    [formatAmount(Number(value), input, formats), wording.suffix].filter(Boolean).join(' '),
  errors: ['invalid', 'tooLong'],
  settings: { unit: 'optional', unitWords: 'optional' },
};
