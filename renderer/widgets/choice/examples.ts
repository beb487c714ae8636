import type { WidgetExamples } from '../example.ts';

export const choice: WidgetExamples = {
  radios: {
    input: { schema: { enum: ['New', 'Used'] } },
    wording: { label: 'How did you buy it?' },
    answer: 'Used',
  },
  amounts: {
    input: { schema: { enum: [0, 100] }, meta: { unit: 'pounds', display: 'select' } },
    wording: { label: 'Choose an amount' },
    answer: 0,
  },
};
