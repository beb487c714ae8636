import type { WidgetExamples } from '../example.ts';

export const dateTime: WidgetExamples = {
  inSummer: { wording: { label: 'When did it happen?' }, answer: '2026-07-01T00:30:00+01:00' },
};
