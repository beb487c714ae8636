import { contentHash } from '#config/hash.ts';
import { documentPath } from '#config/templates/paths.ts';
import { allDocuments } from '#domain/documents/catalogue.ts';
import { productTerms } from '#domain/documents/product-data.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { wordsOf, type Product } from '#domain/product.ts';
import { paymentSchedules } from '#domain/rating/premium.ts';
import { sameValue } from '#foundation/data.ts';
import type { ProposalRow } from './tables.ts';

/** Stands for all that is being bought. Terms are accepted, and a payment is made, for one revision. */
export function revisionOf({
  configHash,
  acceptedUnder,
  state,
}: Pick<ProposalRow, 'configHash' | 'acceptedUnder' | 'state'>): string {
  const { records: _who, pricedOn: _day, validUntil: _until, policy: _bought, ...offer } = state;
  return contentHash([acceptedUnder ?? configHash, offer]);
}

/** What a configuration puts before a buyer: prices, cover, documents and the boxes to tick. */
function termsOf(product: Product, { state }: ProposalRow, language: string): object {
  const { definition } = product;
  const { termsChecklist, documents, renewal, billing } = definition.settings;
  const words = wordsOf(product, language);
  const issuedLater = allDocuments(product, language)
    .filter(({ contentType }) => contentType === 'policy')
    .map(({ docId }) => documentPath(docId));
  return {
    ...productTerms(product, language, startDateOf(product, state)),
    documents,
    renewal,
    billing,
    schedules: paymentSchedules(definition, state),
    checklist: [
      definition.forms.find(({ id }) => id === termsChecklist),
      words.forms[termsChecklist],
    ],
    templates: Object.fromEntries(
      Object.entries(words.content).filter(
        ([path]) => path.startsWith('documents/') && !issuedLater.includes(path),
      ),
    ),
  };
}

/** The `acceptedUnder` of a row that moves between configurations. It keeps the revision if it can. */
export function acceptanceAfterMove(row: ProposalRow, from: Product, to: Product): string | null {
  const language = row.terms?.language;
  const stands = language && sameValue(termsOf(from, row, language), termsOf(to, row, language));
  return stands ? (row.acceptedUnder ?? row.configHash) : null;
}
