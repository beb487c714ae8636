import type { WidgetExamples } from '../example.ts';

export const number: WidgetExamples = {
  money: {
    input: { schema: { minimum: 1, maximum: 999999 }, meta: { unit: 'pounds' } },
    wording: { label: 'What is it worth?' },
    answer: 9500,
  },
  withPence: {
    input: { schema: { type: 'number', multipleOf: 0.01 }, meta: { unit: 'pounds' } },
    wording: { label: 'What do you pay a month?' },
    answer: 24.5,
  },
  withUnit: {
    input: { meta: { unitWords: ['miles'] } },
    wording: { label: 'How far?', suffix: 'miles' },
    answer: 12000,
  },
};
