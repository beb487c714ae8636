// What a year does to the lists of claims and convictions.
import { compareDates, type LocalDate } from '#foundation/calendar.ts';
import { isList, valueAt } from '#foundation/data.ts';
import { dateRange } from '#renderer/engine/index.ts';
import type { Claim } from '#schemas/generated/api.ts';
import type { HistorySettings, RenewalClaims } from '#schemas/generated/config.ts';
import type { Product } from '../product.ts';
import type { Disclosure } from '../proposal/state/disclosure.ts';
import { readAnswer, type Rewrite } from './rewrite.ts';

export type TermClaim = Pick<Claim, 'claimType' | 'occurredDate'>;

export function typeOf(
  { types, otherwise }: RenewalClaims,
  { claimType }: TermClaim,
): RenewalClaims['types'][number] | undefined {
  const named = (wanted: string): RenewalClaims['types'][number] | undefined =>
    types.find(({ id }) => id === wanted);
  return named(claimType) ?? named(otherwise);
}

/** One that staff have disclosed already, under its own date, is not added again. */
function claimEntries(
  { definition }: Product,
  history: HistorySettings,
  disclosed: readonly unknown[],
  claims: readonly TermClaim[],
): unknown[] {
  const settings = definition.settings.renewal.claims;
  if (settings?.history !== history.name) return [];
  return claims
    .filter((claim) =>
      disclosed.every((old) => valueAt(old, [history.date]) !== claim.occurredDate),
    )
    .map((claim) => ({ ...typeOf(settings, claim)?.answers, [history.date]: claim.occurredDate }));
}

/** Each driver's lists as a new customer would give them on `day`. */
export function historyOn(
  product: Product,
  disclosure: Disclosure,
  claims: readonly TermClaim[],
  day: LocalDate,
): Rewrite[] {
  const drivers = [undefined, ...disclosure.others.map(({ profileCode }) => profileCode)];
  return (product.definition.settings.renewal.history ?? []).flatMap((history) =>
    drivers.flatMap((profileCode): Rewrite[] => {
      const loop = readAnswer(product, disclosure, { path: history.name, profileCode });
      if (!loop) return [];
      const disclosed = isList(loop.value) ? loop.value : [];
      const rules = loop.place.question.children.get(history.date)?.input.validation;
      const { earliest } = dateRange(rules, day);
      const entries = [
        ...disclosed,
        ...(profileCode ? [] : claimEntries(product, history, disclosed, claims)),
      ].filter((entry) => {
        const date = valueAt(entry, [history.date]);
        return !earliest || typeof date !== 'string' || compareDates(date, earliest) >= 0;
      });
      if (entries.length + disclosed.length === 0) return [];
      const flag = history.flag ? [{ path: history.flag, value: entries.length > 0 }] : [];
      return [{ path: history.name, value: entries }, ...flag].map((each) => ({
        ...each,
        profileCode,
      }));
    }),
  );
}
