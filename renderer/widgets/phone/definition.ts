import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText, withoutSpace } from '../typed-text.ts';

export const phonePrefix = '+44';

// Written out because phone libraries refuse the range that Ofcom keeps for samples.
const ukNumber = /^(?:\+44|0044|44)?0?([12]\d{8,9}|7\d{9})$/;

export const displayPhone = (stored: string): string =>
  stored.replace(phonePrefix, `${phonePrefix} `);

export const phone: WidgetDefinition = {
  read: (typed) =>
    readText(typed, (text) => {
      const national = ukNumber.exec(withoutSpace(text).replace(/[\p{P}−]/gu, ''))?.[1];
      return national ? accept(phonePrefix + national) : refuse('invalid');
    }),
  summarise: (value) => displayPhone(summariseText(value)),
  errors: ['invalid', 'tooLong'],
};
