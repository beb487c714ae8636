// The questions that a policy's cancellation rule asks, and the request that their answers make.
import { otherReason } from '#domain/policy/cancellation.ts';
import { daysBetween } from '#renderer/engine/calendar.ts';
import { valueAt } from '#renderer/engine/data.ts';
import type { Validators } from '#renderer/engine/evaluation.ts';
import type { NewAdjustment, Policy } from '#schemas/generated/api.ts';
import type { Form, FormWording, Input } from '#schemas/generated/config.ts';

export const formId = 'cancellation';

const required = true;

/** With its code, a reason must fit in what the server takes. */
const maxLength = 1000;

/** The browser compiles no schemas, so the one that typing can break is checked by hand. */
export const validators: Validators = new Map([
  [
    `${formId}.details`,
    Object.assign((text: unknown) => Array.from(String(text)).length <= maxLength, {
      errors: [{ keyword: 'maxLength', instancePath: '' }],
    }),
  ],
]);

const reasonInputs = (codes: string[]): Input[] => [
  {
    name: 'reason',
    type: 'choice',
    schema: { enum: codes },
    validation: { required },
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

const dateInputs = (days: number): Input[] => [
  {
    name: 'when',
    type: 'choice',
    schema: { enum: ['now', 'later'] },
    validation: { required },
    meta: { columns: 2 },
  },
  {
    name: 'date',
    type: 'startDate',
    conditional: { input: 'when', equals: 'later' },
    validation: { required, earliest: { tooSoon: { days: 1 } }, latest: { tooLate: { days } } },
  },
];

/** Cover that has not started never will, so there is no date to choose for it. */
export function cancellationForm({ cancellation, policyDetail, today }: Policy): Form {
  const codes = cancellation?.reasons.map(({ code }) => code) ?? [];
  const latest = policyDetail.policyStatus === 'ACTIVE' && cancellation?.latestDate;
  const days = latest ? daysBetween(today, latest) : 0;
  return {
    id: formId,
    inputs: [
      ...(codes.length > 0 ? reasonInputs(codes) : []),
      ...(days > 0 ? dateInputs(days) : []),
    ],
  };
}

export function cancellationWording(
  { cancellation }: Policy,
  translate: (key: string) => string,
): FormWording {
  const text = (key: string): string => translate(`cancellation.questions.${key}`);
  const reasons = cancellation?.reasons.map((reason) => [reason.code, reason.text] as const);
  return {
    title: translate('cancellation.title'),
    questions: {
      reason: { label: text('reason'), options: Object.fromEntries(reasons ?? []) },
      details: { label: text('details'), placeholder: text('detailsPlaceholder') },
      when: { label: text('when'), options: { now: text('now'), later: text('later') } },
      date: { label: text('date'), hint: text('dateHint') },
    },
  };
}

export function cancellationRequest(policyId: string, answers: unknown): NewAdjustment {
  const [reason, details, date] = ['reason', 'details', 'date'].map((name) => {
    const answer = valueAt(answers, [name]);
    return typeof answer === 'string' ? answer : undefined;
  });
  return {
    policyId,
    adjustmentType: 'CAN',
    reason: reason === otherReason && details ? `${reason}|${details}` : reason,
    effectiveAt: date,
  };
}
