// The questions that a policy's cancellation rule asks, and the request that their answers make.
import type { TFunction } from 'i18next';
import { daysBetween } from '#foundation/calendar.ts';
import { valueAt } from '#foundation/data.ts';
import type { NewAdjustment, Policy } from '#schemas/generated/api.ts';
import type { Form, FormWording, Input } from '#schemas/generated/config.ts';
import { reasonInputs, reasonOf, reasonWording } from '#web/shared/forms/reason-question.ts';

export const formId = 'cancellation';

const required = true;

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
  t: TFunction,
): FormWording['questions'] {
  const text = (key: 'reason' | 'when' | 'now' | 'later' | 'date' | 'dateHint'): string =>
    t(`cancellation.questions.${key}`);
  return {
    ...reasonWording(t, text('reason'), cancellation?.reasons),
    when: { label: text('when'), options: { now: text('now'), later: text('later') } },
    date: { label: text('date'), hint: text('dateHint') },
  };
}

export function cancellationRequest(policyId: string, answers: unknown): NewAdjustment {
  const date = valueAt(answers, ['date']);
  return {
    policyId,
    adjustmentType: 'CAN',
    reason: reasonOf(answers),
    effectiveAt: typeof date === 'string' ? date : undefined,
  };
}
