// What a customer may send when a check on their quote is not clear.
import type { Input } from '#schemas/generated/config.ts';

const meta: Input['meta'] = { accept: ['png', 'jpg', 'jpeg', 'heic', 'pdf'], maxSize: 10_485_760 };

export const evidenceForm = {
  id: 'evidence',
  inputs: [
    { name: 'licence' as const, type: 'file', validation: { required: true }, meta },
    { name: 'bill' as const, type: 'file', meta },
  ] satisfies Input[],
};

export function evidenceLimits(questionId: string): Input['meta'] {
  return evidenceForm.inputs.find(({ name }) => questionId === `${evidenceForm.id}.${name}`)?.meta;
}
