import { randomUUID } from 'node:crypto';
import { wordsOf } from '#domain/product.ts';
import { sameValue } from '#renderer/engine/data.ts';
import type { CardCheckoutRequest, CardRedirect } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { returnAddress } from '../http/return-address.ts';
import { withProposal, type OpenProposal } from '../proposals/open-proposal.ts';
import { findRow } from '../proposals/queries.ts';
import { revisionOf } from '../proposals/revision.ts';
import type { Services } from '../services.ts';
import { insertAttempt, shelveIfUnopened, unfinishedAttempts, updateAttempt } from './attempts.ts';
import { reviewAttempt } from './fulfil.ts';
import { approvedPlan } from './plan.ts';
import type { Attempt } from './tables.ts';
import { shelveAttempts, watchAttempt, watchSeconds } from './watch.ts';

type Terms = Pick<Attempt, 'revision' | 'ownerId' | 'request' | 'mandateId'>;

const termsOf = ({ revision, ownerId, request, mandateId }: Terms): Terms => ({
  revision,
  ownerId,
  request,
  mandateId,
});

async function draftTerms(
  tx: Database,
  proposal: OpenProposal,
  caller: Caller,
  asked: CardCheckoutRequest,
): Promise<Terms> {
  const { row, product } = proposal;
  const plan = await approvedPlan(tx, proposal, caller, [asked.method]);
  if (!plan.needsCard)
    throw new ApiProblem(409, 'card-not-needed', 'This purchase needs no card. Bind it.');
  const { formats, settings } = product.definition;
  const scheme = wordsOf(product, caller.language).product.products[row.schemeCode];
  const charge = {
    amount: plan.amountDue,
    name: `${caller.brand.settings.name}: ${scheme?.name ?? row.schemeCode}`,
    description: row.externalReference,
    statementDescriptor: settings.checkout.statementDescriptor,
  };
  const byCard = plan.method === 'CARD';
  return {
    revision: revisionOf(row),
    ownerId: caller.ownerId,
    mandateId: byCard ? null : (plan.saved?.id ?? null),
    request: {
      email: plan.email,
      successUrl: asked.successUrl,
      cancelUrl: asked.cancelUrl,
      currency: formats.currency,
      saveCard: byCard && (plan.recurring || row.autoRenewalEnabled),
      ...(plan.action === 'PAY' && { charge }),
    },
  };
}

/** The attempt to send the browser to: the open one if it is for the same thing, so that two tabs share a page. */
function chooseAttempt(
  services: Services,
  caller: Caller,
  proposalCode: string,
  asked: CardCheckoutRequest,
): Promise<Attempt | undefined> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    if (proposal.row.state.policy) return undefined;
    const terms = await draftTerms(tx, proposal, caller, asked);
    const earlier = await unfinishedAttempts(tx, proposalCode);
    const same = earlier.find((each) => each.status === 'OPEN' && sameValue(termsOf(each), terms));
    if (same) return same;
    await shelveAttempts(services, tx, proposalCode);
    const reference = randomUUID();
    const attempt: Attempt = {
      ...terms,
      reference,
      brand: caller.brand.id,
      proposalCode,
      language: caller.language,
      sessionId: null,
      status: 'OPEN',
      createdAt: caller.now,
    };
    await insertAttempt(tx, attempt);
    await services.jobs.add(tx, watchAttempt, { reference }, watchSeconds);
    return attempt;
  });
}

/** Finds out what became of any card page for the caller's proposal. It may have bought the policy. */
export async function reviewAttempts(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<void> {
  await findRow(services.db, caller, proposalCode);
  for (const attempt of await unfinishedAttempts(services.db, proposalCode))
    await reviewAttempt(services, attempt);
}

async function pageFor(
  { db, providers: { cards } }: Services,
  attempt: Attempt,
): Promise<string | undefined> {
  if (attempt.sessionId) return (await cards.readCheckout(attempt.sessionId)).url;
  try {
    const { sessionId, url } = await cards.openCheckout({
      ...attempt.request,
      reference: attempt.reference,
    });
    await updateAttempt(db, attempt, { sessionId });
    return url;
  } catch (error) {
    // The provider would replay this failure for this reference, so the next try needs a new one.
    await shelveIfUnopened(db, attempt);
    throw error;
  }
}

export async function startCardCheckout(
  services: Services,
  caller: Caller,
  proposalCode: string,
  request: CardCheckoutRequest,
): Promise<CardRedirect> {
  const successUrl = returnAddress(caller, 'successUrl', request.successUrl).href;
  const cancelUrl = returnAddress(caller, 'cancelUrl', request.cancelUrl).href;
  await reviewAttempts(services, caller, proposalCode);
  const attempt = await chooseAttempt(services, caller, proposalCode, {
    ...request,
    successUrl,
    cancelUrl,
  });
  // Only one page may be open, so those that it replaces are closed before it is given out.
  for (const replaced of await unfinishedAttempts(services.db, proposalCode)) {
    if (replaced.status === 'SHELVED') await reviewAttempt(services, replaced);
  }
  const { state } = await findRow(services.db, caller, proposalCode);
  const url = attempt && !state.policy ? await pageFor(services, attempt) : undefined;
  // With no page left to pay on, it has been paid, and the success address finds that out.
  return { url: url ?? successUrl };
}
