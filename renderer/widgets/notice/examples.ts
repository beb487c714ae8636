import type { WidgetExamples } from '../example.ts';

export const notice: WidgetExamples = {
  plain: { wording: { label: 'We may ask to see proof of this later.' } },
  warning: {
    input: { meta: { tone: 'warning' } },
    wording: { label: 'Tools are not covered overnight', hint: 'Take them indoors by 10pm.' },
  },
};
