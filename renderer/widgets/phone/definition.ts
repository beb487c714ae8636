import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText, withoutSpace } from '../typed-text.ts';

export const phonePrefix = '+44';

// Written out because phone libraries refuse the range that Ofcom keeps for samples.
const ukNumber = /^(?:\+44|0044|44)?0?([12]\d{8,9}|7\d{9})$/;

// 20 7946 0123, 113 496 0123 or 121 496 0123, and otherwise 7700 900123.
const groupings = [/^(2\d)(\d{4})(\d{4})$/, /^(11\d|1\d1)(\d{3})(\d{4})$/, /^(\d{4})(\d+)$/];

/** What follows the prefix of a stored number, spaced as it is read out. */
export function nationalNumber(stored: string): string | undefined {
  const digits = stored.startsWith(phonePrefix) ? stored.slice(phonePrefix.length) : '';
  const groups = groupings.map((grouping) => grouping.exec(digits)).find(Boolean);
  return groups?.slice(1).join(' ');
}

function displayPhone(stored: string): string {
  const national = nationalNumber(stored);
  return national ? `${phonePrefix} ${national}` : stored;
}

export const phone: WidgetDefinition = {
  read: (typed) =>
    readText(typed, (text) => {
      const national = ukNumber.exec(withoutSpace(text).replace(/[\p{P}−]/gu, ''))?.[1];
      return national ? accept(phonePrefix + national) : refuse('invalid');
    }),
  summarise: (value) => displayPhone(summariseText(value)),
  errors: ['invalid', 'tooLong'],
};
