import type { WidgetExamples } from '../example.ts';

export const multiChoice: WidgetExamples = {
  withNone: {
    input: { schema: { enum: ['Alarm', 'Tracker', 'None'] }, meta: { exclusive: ['None'] } },
    wording: {
      label: 'How is it protected?',
      hint: 'Tick all that apply.',
      options: { None: 'None of these' },
    },
    answer: ['Alarm', 'Tracker'],
  },
};
