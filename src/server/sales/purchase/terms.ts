import { validateForm } from '#domain/proposal/changes/validate-form.ts';
import type { TermsAcceptance } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import { actorOf } from '#server/identity/auth/admin.ts';
import { ApiProblem, found, listErrors } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/services.ts';
import { watchQuote } from '#server/quotes/proposals/expiry.ts';
import { withProposal } from '#server/quotes/proposals/open-proposal.ts';
import { updateRow } from '#server/quotes/proposals/queries.ts';
import { revisionOf } from '#server/quotes/proposals/revision.ts';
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
    if (errors.length > 0) throw new ApiProblem(422, 'invalid-change', listErrors(errors), errors);
    const { now, language } = caller;
    const by = actorOf(caller);
    const terms = {
      revision,
      answers,
      by,
      at: now.toISOString(),
      language,
      configHash: product.hash,
    };
    await updateRow(tx, row, { terms });
    await watchQuote(tx, proposal);
  });
}
