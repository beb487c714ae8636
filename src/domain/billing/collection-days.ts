import type { LocalDate } from '#foundation/calendar.ts';
import type { PaymentMethodType } from '#schemas/generated/api.ts';
import type { BankHolidays } from '#schemas/generated/config.ts';
import { addWorkingDays, workingDayOnOrAfter } from '../calendar/working-days.ts';
import type { Pence } from '../money.ts';

export interface CollectionDays {
  /** When the provider is asked. */
  askOn: LocalDate;
  /** When the money is taken. */
  collectOn: LocalDate;
}

/** An amount that waits to be collected. */
export interface Collection {
  dueOn: LocalDate;
  /** What the customer has been told. Another card or mandate needs another notice. */
  notice?: CollectionDays & { methodId: string; amount?: Pence };
}

export interface BankRules {
  noticeWorkingDays: number;
  bankHolidays?: BankHolidays;
}

/** The working days that a Direct Debit spends on its way to the payer's bank. */
const bacsCycle = 3;

/** A card is charged on the due day. A Direct Debit follows as soon as notice given today allows. */
export function collectionDays(
  type: PaymentMethodType,
  dueOn: LocalDate,
  today: LocalDate,
  { noticeWorkingDays, bankHolidays }: BankRules,
): CollectionDays {
  const earliest = type === 'CARD' ? today : addWorkingDays(today, noticeWorkingDays, bankHolidays);
  const day = dueOn > earliest ? dueOn : earliest;
  if (type === 'CARD') return { askOn: day, collectOn: day };
  const collectOn = workingDayOnOrAfter(day, bankHolidays);
  return { askOn: addWorkingDays(collectOn, -bacsCycle, bankHolidays), collectOn };
}

/** When a second try falls due, for the provider to hear nothing of it before `askOn`. */
export function retryDueDay(
  type: PaymentMethodType,
  askOn: LocalDate,
  { bankHolidays }: BankRules,
): LocalDate {
  if (type === 'CARD') return askOn;
  return addWorkingDays(workingDayOnOrAfter(askOn, bankHolidays), bacsCycle, bankHolidays);
}

export function askingDay({ dueOn, notice }: Collection): LocalDate {
  return notice?.askOn ?? dueOn;
}
