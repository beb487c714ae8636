import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText } from '../typed-text.ts';

/** Any script and any punctuation: a rule about letters always shuts somebody out. */
export const name: WidgetDefinition = {
  read: (typed) =>
    readText(typed, (text) => (/\p{Cc}/u.test(text) ? refuse('invalid') : accept(text))),
  summarise: summariseText,
  errors: ['invalid', 'tooLong'],
};
