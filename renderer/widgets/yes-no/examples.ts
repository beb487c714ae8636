import type { WidgetExamples } from '../example.ts';

export const yesNo: WidgetExamples = {
  withHelp: {
    input: { meta: { helpLink: 'changes' } },
    wording: { label: 'Has it been changed?' },
    answer: false,
  },
};
