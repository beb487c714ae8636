// What tells one policy from another at a glance.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { answerFor, disclosureOf, textFor } from '#domain/proposal/state/disclosure.ts';
import { valueAt } from '#foundation/data.ts';
import { buildQuestionnaire, flatten } from '#renderer/engine/index.ts';
import { describeVehicle, displayPlate } from '#renderer/widgets/index.ts';
import type { Policy, ProductView } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

export function carOf(policy: Policy, product: ProductView | undefined): string {
  const disclosure = disclosureOf(policy.currentPolicyVersion.quote);
  return describeVehicle(valueAt(answerFor(disclosure, product?.roles.vehicle), ['specification']));
}

export function plateOf(policy: Policy, product: ProductView): string | undefined {
  const { registration } = product.roles;
  const plate = textFor(disclosureOf(policy.currentPolicyVersion.quote), registration);
  const question = buildQuestionnaire(product)
    .sections.flatMap(flatten)
    .find(({ dottedName }) => dottedName === registration);
  return plate && question ? displayPlate(plate, question.input) : plate;
}

export function PolicyDate({ policy }: { policy: Policy }): ReactNode {
  const { t } = useTranslation();
  const { day, moment } = useFormatters();
  const { event, at } = policy.standing.cover.keyDate;
  return t(`policy.dates.${event}`, { date: day(at), moment: moment(at) });
}
