import type { WidgetExamples } from '../example.ts';

export const cascadingChoice: WidgetExamples = {
  twoLevels: {
    input: {
      meta: {
        choices: [
          { id: 'Road' },
          { id: 'Garage', choices: [{ id: 'Locked' }, { id: 'Unlocked' }] },
        ],
      },
    },
    wording: { label: 'Where is it kept?', levels: { Garage: 'Is it locked?' } },
    answer: 'Locked',
  },
};
