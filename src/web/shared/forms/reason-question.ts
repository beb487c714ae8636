// Why a customer is leaving, as cancellation and opting out of renewal both ask it.
import { otherReason } from '#domain/policy/cancellation.ts';
import { valueAt } from '#foundation/data.ts';
import type { Validators } from '#renderer/engine/index.ts';
import type { Input } from '#schemas/generated/config.ts';

/** With its code, a reason must fit in what the server takes. */
const maxLength = 1000;

/** The browser compiles no schemas, so the one that typing can break is checked by hand. */
export const reasonValidators = (formId: string): Validators =>
  new Map([
    [
      `${formId}.details`,
      Object.assign((text: unknown) => Array.from(String(text)).length <= maxLength, {
        errors: [{ keyword: 'maxLength', instancePath: '' }],
      }),
    ],
  ]);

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

export function reasonOf(answers: unknown): string | undefined {
  const [reason, details] = ['reason', 'details'].map((name) => {
    const answer = valueAt(answers, [name]);
    return typeof answer === 'string' ? answer : undefined;
  });
  return reason === otherReason && details ? `${reason}|${details}` : reason;
}
