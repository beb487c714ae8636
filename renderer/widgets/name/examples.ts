import type { WidgetExamples } from '../example.ts';

export const name: WidgetExamples = {
  limited: {
    input: { schema: { minLength: 2, maxLength: 30 } },
    wording: { label: 'Surname', hint: 'Up to {{max}} characters' },
    answer: 'O’Brannock',
  },
};
