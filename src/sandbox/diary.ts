// What a simulated bank has yet to do. It is one record, so a day with nothing due costs one read.
import type { LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { SandboxPaymentProvider } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import { recordsOf, type Records } from './records.ts';
import type { Step } from './simulation.ts';

interface Entry {
  id: string;
  day: LocalDate;
}

const diariesIn = ({ db }: Pick<Step, 'db'>): Records<Entry[]> => recordsOf(db, 'diary');

export const bankDayOf = ({ now }: Step): LocalDate => dateAt(now, 'Europe/London');

export async function diarise(
  step: Step,
  provider: SandboxPaymentProvider,
  entry: Entry,
): Promise<void> {
  const diaries = diariesIn(step);
  await diaries.put(provider, [...((await diaries.get(provider)) ?? []), entry]);
}

export async function nextDiaryDay(db: Database): Promise<LocalDate | undefined> {
  const entries = (await diariesIn({ db }).list()).flat();
  return entries.map(({ day }) => day).toSorted()[0];
}

/** Strikes out the entries whose day has come, and gives their ids, earliest first. */
export async function takeDue(step: Step, provider: SandboxPaymentProvider): Promise<string[]> {
  const diaries = diariesIn(step);
  const today = bankDayOf(step);
  const entries = (await diaries.get(provider)) ?? [];
  const due = entries.filter(({ day }) => day <= today);
  if (due.length === 0) return [];
  await diaries.put(
    provider,
    entries.filter(({ day }) => day > today),
  );
  return due.toSorted((left, right) => left.day.localeCompare(right.day)).map(({ id }) => id);
}
