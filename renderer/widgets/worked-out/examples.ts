import type { WidgetExamples } from '../example.ts';

export const workedOut: WidgetExamples = {
  money: {
    input: {
      meta: { expression: { multiply: [{ value: 24.95 }, { value: 12 }] }, unit: 'pounds' },
    },
    wording: { label: 'Over a year, that comes to' },
  },
};
