// What every document's template is given. docs/authoring/templates.md lists the names.
import type { LocalDate } from '#foundation/calendar.ts';
import type { BrandSettings } from '#schemas/generated/config.ts';
import { wordsOf, type Product } from '../product.ts';
import { describeEligibility, describeEndorsement } from '../rating/describe.ts';
import { editionOn } from '../rating/edition.ts';
import type { ListedDocument } from './catalogue.ts';

export interface CoverData {
  id: string;
  title: string;
  summary: string;
  optional: boolean;
  /** Pounds, if it is the same for everybody. */
  limit?: number;
  /** The author's own HTML page. */
  details: string;
}

export function coversOf(product: Product, language: string): CoverData[] {
  const { content, product: words } = wordsOf(product, language);
  return product.definition.underwriting.covers.map(({ id, optional = false, limit }) => ({
    id,
    title: id,
    summary: '',
    ...words.covers[id],
    optional,
    limit: typeof limit === 'number' ? limit : undefined,
    details: content[`covers/${id}.html`] ?? '',
  }));
}

/** For a term that starts on this day. */
export function productTerms(
  product: Product,
  language: string,
  start: LocalDate | undefined,
): object {
  const { definition } = product;
  const { schemeCode, settings, underwriting } = definition;
  const { tariff } = editionOn(definition, start);
  const words = wordsOf(product, language).product;
  return {
    name: words.products[schemeCode]?.name,
    kind: settings.kind,
    urlName: settings.productUrlName,
    insurer: settings.insurer.name,
    wordingVersion: settings.wordingVersion,
    term: { length: Number(settings.policyTerm.slice(1, -1)), unit: settings.policyTerm.at(-1) },
    paymentSchedules: settings.paymentSchedules,
    checkoutMethods: settings.checkout.methods,
    cancellation: { start: 'Inception', days: 14, ...settings.cancellation },
    taxPercent: tariff.taxPercent,
    fees: (tariff.fees ?? []).map(({ id, on, amount, when, unless = [] }) => ({
      on,
      amount,
      unless,
      name: words.fees?.[id],
      conditional: when !== undefined,
    })),
    monthly: {
      depositPercent: 0,
      chargePercent: 0,
      ...(settings.paymentSchedules.includes('MONTHLY') && tariff.monthly),
    },
    eligibility: describeEligibility(definition, words),
    covers: coversOf(product, language),
    excesses: underwriting.excesses.map((each) => ({ ...each, title: words.excesses[each.id] })),
    endorsements: underwriting.endorsements
      .filter(({ when }) => when)
      .map(({ id }) => describeEndorsement(definition, words, { code: id })),
  };
}

/** It holds nothing about any customer. */
export function productData(
  { name, support, theme }: BrandSettings,
  product: Product,
  language: string,
  start: LocalDate | undefined,
): object {
  return {
    language,
    brand: { name, support, theme },
    product: productTerms(product, language, start),
  };
}

/** What a document is told of itself. */
export function documentData(product: Product, listed: ListedDocument, language: string): object {
  const cover = coversOf(product, language).find(({ id }) => id === listed.cover);
  return { document: { id: listed.docId, title: listed.title, cover } };
}
