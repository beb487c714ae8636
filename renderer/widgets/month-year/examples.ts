import type { WidgetExamples } from '../example.ts';

export const monthYear: WidgetExamples = {
  since: {
    input: { validation: { minYear: 1939 } },
    wording: { label: 'Since when?' },
    answer: '2025-04',
  },
};
