import type {
  CoverOption,
  InsuredProfile,
  Proposal,
  Quote,
  PaymentSchedule,
} from '#schemas/generated/api.ts';

export function fullNameOf({
  firstName,
  lastName,
}: Pick<InsuredProfile, 'firstName' | 'lastName'>): string | undefined {
  return [firstName, lastName].filter(Boolean).join(' ') || undefined;
}

export function activeScheduleOf(quote: Quote): PaymentSchedule {
  const schedule = quote.availablePaymentSchedules.find(({ active }) => active);
  if (!schedule) throw new Error('The quote has no active payment schedule.');
  return schedule;
}

export function coversOnOffer({ coverOptions }: Quote): CoverOption[] {
  return coverOptions.filter(({ available }) => available);
}

/** Where an unfinished quote carries on: its first gap, or else the section that prices it. */
export function sectionToResume({ sections }: Pick<Proposal, 'sections'>): string | undefined {
  return (sections.find(({ complete }) => !complete) ?? sections.at(-1))?.id;
}
