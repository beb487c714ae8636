import type { WidgetExamples } from '../example.ts';

export const phone: WidgetExamples = {
  plain: { wording: { label: 'Phone number' }, answer: '+447700900123' },
};
