import type { WidgetDefinition } from '../definition.ts';
import { acceptPlain, readText, summariseText } from '../typed-text.ts';

/** Any script and any punctuation: a rule about letters always shuts somebody out. */
export const name: WidgetDefinition = {
  read: (typed) => readText(typed, acceptPlain),
  summarise: summariseText,
  errors: ['invalid', 'tooLong'],
};
