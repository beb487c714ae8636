import type { PolicyDocument } from '#schemas/generated/api.ts';
import { wordsOf, type Product } from '../product.ts';
import { coverOptions } from '../rating/premium.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';

export interface ListedDocument extends PolicyDocument {
  cover?: string;
}

export function allDocuments(product: Product, language: string): ListedDocument[] {
  const words = wordsOf(product, language).product.documents;
  return product.definition.settings.documents.map(({ id, ...settings }) => ({
    docId: id,
    title: id,
    summary: '',
    ...settings,
    ...words[id],
  }));
}

/** An optional cover's documents apply only while it is chosen. */
export function documentsFor(
  product: Product,
  state: ProposalState,
  language: string,
): ListedDocument[] {
  const chosen = coverOptions(product.definition, state).filter(({ active }) => active);
  return allDocuments(product, language).filter(
    ({ cover }) => !cover || chosen.some(({ coverGroup }) => coverGroup === cover),
  );
}
