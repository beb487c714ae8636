import type { WidgetExamples } from '../example.ts';

export const registration: WidgetExamples = {
  currentFormat: {
    input: { meta: { formats: ['^([A-Z]{2}[0-9]{2})([A-Z]{3})$'] } },
    wording: { label: 'Registration' },
    answer: 'AB12CDE',
  },
};
