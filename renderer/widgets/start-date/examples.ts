import type { WidgetExamples } from '../example.ts';

export const startDate: WidgetExamples = {
  nextMonth: {
    input: { validation: { earliest: { past: { days: 0 } }, latest: { tooFar: { days: 30 } } } },
    wording: { label: 'When should it start?' },
    answer: '2027-04-01',
  },
};
