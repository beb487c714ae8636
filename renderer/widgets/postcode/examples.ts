import type { WidgetExamples } from '../example.ts';

export const postcode: WidgetExamples = {
  plain: { wording: { label: 'Postcode' }, answer: 'M1 1AE' },
};
