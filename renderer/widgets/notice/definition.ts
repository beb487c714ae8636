import { blank, type WidgetDefinition } from '../definition.ts';

/** Words between questions. It has no answer. */
export const notice: WidgetDefinition = {
  read: () => blank,
  summarise: () => '',
  errors: [],
  settings: { tone: 'optional' },
};
