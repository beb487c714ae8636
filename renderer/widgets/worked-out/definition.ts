import { formatDate } from '#foundation/format.ts';
import { blank, type WidgetDefinition } from '../definition.ts';
import { number } from '../number/definition.ts';
import { yesNo } from '../yes-no/definition.ts';

/** An expression, shown as it changes. Nothing is typed or stored. */
export const workedOut: WidgetDefinition = {
  read: () => blank,
  summarise: (value, context) => {
    const text = String(value);
    if (typeof value === 'number') return number.summarise(value, context);
    if (typeof value === 'boolean') return yesNo.summarise(value, context);
    return /^\d{4}-\d\d-\d\d$/.test(text) ? formatDate(text, context.formats) : text;
  },
  errors: [],
  settings: { expression: 'required', unit: 'optional' },
};
