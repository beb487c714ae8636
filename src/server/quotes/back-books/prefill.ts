import { visitor, voiceOf, type Product } from '#domain/product.ts';
import { applyChanges } from '#domain/proposal/changes/apply-changes.ts';
import { changesFromForm } from '#domain/proposal/changes/form-changes.ts';
import { describeRefusal } from '#domain/proposal/changes/refusals.ts';
import { newProposal, type ProposalState } from '#domain/proposal/state/proposal.ts';
import { isRecord, withValueAt } from '#foundation/data.ts';
import type { FieldError } from '#schemas/generated/api.ts';
import type { BackBook } from '#schemas/generated/config.ts';
import type { Visit } from '#server/platform/index.ts';
import type { Column } from './headings.ts';

/** Starts the `by` of each answer's record. */
export const backBookAuthor = 'back-book:';

/** Which book is being loaded, for which product, and when. */
export interface Loading {
  visit: Visit;
  book: BackBook;
  product: Product;
}

export interface Answer extends Column {
  value: unknown;
}

/** A new proposal with these answers, saved by the same rules as a customer's own. */
export function prefill(
  { visit, book, product }: Loading,
  answers: readonly Answer[],
): { state?: ProposalState; errors: FieldError[] } {
  const changes = product.definition.sections.flatMap((section) => {
    const data = answers
      .filter(({ question }) => question.formId === section.id)
      .reduce((all: unknown, { path, value }) => withValueAt(all, path.split('.'), value), {});
    return isRecord(data) ? changesFromForm(section, data) : [];
  });
  const { today, now, language, translate } = visit;
  const by = backBookAuthor + book.id;
  const record = { by, at: now.toISOString(), language, configHash: product.hash };
  const result = applyChanges(
    product,
    newProposal,
    { changes },
    { today, viewer: visitor },
    record,
  );
  if ('state' in result) return { state: result.state, errors: [] };
  const voice = voiceOf(product, translate, language);
  return { errors: result.refusals.map((refusal) => describeRefusal(refusal, voice)) };
}
