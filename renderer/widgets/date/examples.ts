import type { WidgetExamples } from '../example.ts';

export const date: WidgetExamples = {
  birthday: {
    input: { meta: { autocomplete: 'bday' } },
    wording: { label: 'When were you born?' },
    answer: '2000-02-29',
  },
};
