import type { LocalDate } from '#foundation/calendar.ts';
import type { ResolvedProduct, Tariff } from '#schemas/generated/config.ts';
import { textFor, type Disclosure } from '../proposal/state/disclosure.ts';

export interface Edition<Rates = Tariff> {
  /** Absent for the tariff as it is before its first edition. */
  from?: LocalDate;
  tariff: Rates;
}

export interface Dated<Rates> {
  tariff: Rates;
  editions?: readonly Edition<Rates>[];
}

/** The tariff and then each edition of it, in date order. */
export function editionsOf<Rates>(product: Dated<Rates>): Edition<Rates>[] {
  return [{ tariff: product.tariff }, ...(product.editions ?? [])];
}

/** The edition for a term that starts on this day. */
export function editionOn(product: ResolvedProduct, start: LocalDate = ''): Edition {
  return product.editions?.findLast(({ from }) => from <= start) ?? { tariff: product.tariff };
}

/** It follows from the term's start, so no change but one of that date can move it. */
export function editionOf(product: ResolvedProduct, term: { disclosure: Disclosure }): Edition {
  if (!product.editions) return { tariff: product.tariff };
  return editionOn(product, textFor(term.disclosure, product.settings.roles.startDate));
}

/** The tariff in force for a quote or a version of a policy. Read every rate and charge from it. */
export function tariffOf(product: ResolvedProduct, term: { disclosure: Disclosure }): Tariff {
  return editionOf(product, term).tariff;
}
