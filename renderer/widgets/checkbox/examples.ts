import type { WidgetExamples } from '../example.ts';

export const checkbox: WidgetExamples = {
  mustBeTicked: {
    input: { validation: { accepted: true } },
    wording: { label: 'I agree' },
    answer: true,
  },
};
