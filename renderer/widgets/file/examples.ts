import type { WidgetExamples } from '../example.ts';

export const file: WidgetExamples = {
  proof: {
    input: { meta: { accept: ['pdf', 'jpg', 'png'], maxSize: 5_242_880 } },
    wording: { label: 'Send us your proof' },
    answer: { fileId: 'sample', fileName: 'proof.pdf', size: 48_000 },
  },
};
