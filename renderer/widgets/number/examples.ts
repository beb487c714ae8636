import type { WidgetExamples } from '../example.ts';

export const number: WidgetExamples = {
  money: {
    input: { schema: { minimum: 1, maximum: 999999 }, meta: { unit: 'pounds' } },
    wording: { label: 'What is it worth?' },
    answer: 9500,
  },
  withUnit: {
    input: { meta: { unitWords: ['miles'] } },
    wording: { label: 'How far?', suffix: 'miles' },
    answer: 12000,
  },
};
