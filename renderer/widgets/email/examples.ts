import type { WidgetExamples } from '../example.ts';

export const email: WidgetExamples = {
  plain: { wording: { label: 'Email address' }, answer: 'sam@example.com' },
};
