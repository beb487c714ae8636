// Why a customer is leaving, as cancellation and opting out of renewal both ask it.
import type { TFunction } from 'i18next';
import { otherReason } from '#domain/policy/cancellation.ts';
import { valueAt } from '#foundation/data.ts';
import type { FormWording, Input } from '#schemas/generated/config.ts';

/** With its code, a reason must fit in what the server takes. */
const maxLength = 1000;

export const reasonInputs = (codes: string[]): Input[] => [
  {
    name: 'reason',
    type: 'choice',
    schema: { enum: codes },
    validation: { required: true },
    meta: { display: 'radios' },
  },
  {
    name: 'details',
    type: 'text',
    schema: { maxLength },
    conditional: { input: 'reason', equals: otherReason },
    meta: { multiline: true },
  },
];

export function reasonWording(
  t: TFunction,
  label: string,
  reasons: readonly { code: string; text: string }[] = [],
): FormWording['questions'] {
  return {
    reason: { label, options: Object.fromEntries(reasons.map(({ code, text }) => [code, text])) },
    details: {
      label: t('cancellation.questions.details'),
      placeholder: t('cancellation.questions.detailsPlaceholder'),
    },
  };
}

export function reasonOf(answers: unknown): string | undefined {
  const [reason, details] = ['reason', 'details'].map((name) => {
    const answer = valueAt(answers, [name]);
    return typeof answer === 'string' ? answer : undefined;
  });
  return reason === otherReason && details ? `${reason}|${details}` : reason;
}
