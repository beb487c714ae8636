import type { WidgetExamples } from '../example.ts';

export const codeLookup: WidgetExamples = {
  withSuggestions: {
    input: { meta: { table: 'codes', minChars: 2, maxLength: 4, pattern: '^[A-Z]{2}[0-9]{2}$' } },
    wording: { label: 'What is the code?' },
    answer: { code: 'SP30', text: 'Speeding' },
  },
};
