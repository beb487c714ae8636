import { validateForm } from '#domain/proposal/changes/validate-form.ts';
import type { TermsAcceptance } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, found, recordAudit, type Services } from '#server/platform/index.ts';
import {
  answerRecord,
  revisionOf,
  trackProgress,
  updateProposalRow,
  watchQuote,
  withProposal,
} from '#server/quotes/index.ts';
import { requireSteps } from './steps.ts';

export function acceptTerms(
  services: Services,
  caller: Caller,
  proposalCode: string,
  { revision, data }: TermsAcceptance,
): Promise<void> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { row, product } = proposal;
    await requireSteps(tx, proposal, caller, ['price']);
    if (revision !== revisionOf(row)) {
      throw new ApiProblem(409, 'proposal-changed', 'The proposal has changed since it was shown.');
    }
    const form = found(
      product.questionnaire.forms.get(product.definition.settings.termsChecklist),
      'form',
    );
    const { errors, data: answers } = validateForm(
      product,
      form,
      data,
      row.state.disclosure,
      caller,
    );
    if (errors.length > 0) throw new ApiProblem(422, 'invalid-change', errors);
    const terms = { ...answerRecord(caller, product), revision, answers, plateCompared: true };
    const progress = trackProgress(product, { ...row, terms }, caller);
    await updateProposalRow(tx, row, { terms, ...progress });
    await recordAudit(tx, caller, {
      action: 'termsAccepted',
      subjectId: proposalCode,
      after: answers,
    });
    await watchQuote(tx, proposal);
  });
}
