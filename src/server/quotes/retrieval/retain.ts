import { isReference } from '#domain/proposal/state/link-value.ts';
import { lastValidDay, statusOf } from '#domain/proposal/state/proposal.ts';
import type { RetainRequest } from '#schemas/generated/api.ts';
import { queueMail, type Caller } from '#server/identity/index.ts';
import { ApiProblem, countUse, recordAudit, type Services } from '#server/platform/index.ts';
import { findEntry } from '../back-books/queries.ts';
import { openProposal, refuseIfRenewal } from '../proposals/open-proposal.ts';
import { updateProposalRow } from '../proposals/queries.ts';
import { newReference } from '../proposals/reference.ts';
import { refuseIfBought } from '../proposals/service.ts';
import { holderOf, readForm } from './holder.ts';
import { retrievalUrl } from './pages.ts';

const mailsPerHour = { toOneAddress: 5, fromOneClient: 50 };

/** Case, dots and a +tag make many spellings of one inbox. */
const inboxOf = (email: string): string => email.toLowerCase().replace(/\+.*(?=@)|\.(?=.*@)/g, '');

/** E-mails a proposal's reference, and a link to retrieve it. */
export async function retainProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
  request: RetainRequest,
  client: string,
): Promise<void> {
  const { row, product } = await openProposal(services, caller, proposalCode);
  refuseIfBought(row);
  refuseIfRenewal(row);
  const { success, errors, data } = readForm(caller, caller.brand.settings.retrieve.saveForm, {
    ...request,
  });
  if (!success || typeof data.email !== 'string') {
    throw new ApiProblem(422, 'invalid-email', errors);
  }
  const to = data.email;

  const entry = await findEntry(services.db, proposalCode);
  const holder = holderOf(product, row.state, entry);
  const missing = [!holder.dateOfBirth && 'date of birth', !holder.postalCode && 'postcode'];
  if (missing.some(Boolean)) {
    const lacks = missing.filter(Boolean).join(' and ');
    const detail = `This quote could not be retrieved yet: it needs the policyholder's ${lacks}.`;
    throw new ApiProblem(409, 'not-retrievable', detail);
  }

  const isPriced = statusOf(product, row.state, caller.today) === 'QUOTE';
  // A stored quote may have any text for its reference. Only a back-book's is the operator's own.
  const reference =
    entry || isReference(row.externalReference) ? row.externalReference : newReference();
  const details = {
    reference,
    url: retrievalUrl(caller, reference),
    validUntil: isPriced && lastValidDay(product, row.state),
  };
  const limits = [
    { subject: ['retain from', client], perHour: mailsPerHour.fromOneClient },
    { subject: ['retain to', inboxOf(to)], perHour: mailsPerHour.toOneAddress },
  ];
  await services.db.transaction(async (tx) => {
    await countUse(tx, limits);
    if (reference !== row.externalReference)
      await updateProposalRow(tx, row, { externalReference: reference });
    await recordAudit(tx, caller, {
      action: 'quoteEmailed',
      subjectId: proposalCode,
      before: { reference: row.externalReference },
      after: { reference, email: to },
    });
    await queueMail(services, tx, caller, { to, template: 'saved-quote', data: details });
  });
}
