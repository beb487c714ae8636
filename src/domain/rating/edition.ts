import type { LocalDate } from '#foundation/calendar.ts';
import type { ResolvedProduct, Tariff } from '#schemas/generated/config.ts';
import type { Edition } from '#schemas/tariff.ts';
import { textFor, type Disclosure } from '../proposal/state/disclosure.ts';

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
