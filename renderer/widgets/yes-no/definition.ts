import { accept, refuse, type WidgetDefinition } from '../definition.ts';

export const yesNo: WidgetDefinition = {
  read: (typed) => (typeof typed === 'boolean' ? accept(typed) : refuse('invalid')),
  summarise: (value, { wording, translate }) =>
    wording.options?.[String(value)] ?? translate(value ? 'form.yes' : 'form.no'),
  errors: ['invalid'],
  settings: { columns: 'optional' },
};
