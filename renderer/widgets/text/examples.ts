import type { WidgetExamples } from '../example.ts';

export const text: WidgetExamples = {
  masked: {
    input: { meta: { mask: '99-99-99' } },
    wording: { label: 'Sort code' },
    answer: '12-34-56',
  },
  severalLines: {
    input: { meta: { multiline: true } },
    wording: { label: 'Tell us more' },
    answer: 'One\nTwo',
  },
};
