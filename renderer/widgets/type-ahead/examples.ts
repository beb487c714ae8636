import type { WidgetExamples } from '../example.ts';

export const typeAhead: WidgetExamples = {
  table: {
    input: { meta: { table: 'jobs', minChars: 3 } },
    wording: { label: 'What is your job?' },
    answer: { code: 'BAKER', text: 'Baker' },
  },
};
