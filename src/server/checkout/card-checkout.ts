import { wordsOf } from '#domain/product.ts';
import type { CardCheckoutRequest, CardRedirect } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { returnAddress } from '../http/return-address.ts';
import { withProposal, type OpenProposal } from '../proposals/open-proposal.ts';
import { findRow } from '../proposals/queries.ts';
import { revisionOf } from '../proposals/revision.ts';
import type { Services } from '../services.ts';
import { chooseAttempt, pageFor, reviewAttempts, type Order } from './card-pages.ts';
import { approvedPlan } from './plan.ts';

async function draftOrder(
  tx: Database,
  proposal: OpenProposal,
  caller: Caller,
  asked: CardCheckoutRequest,
): Promise<Order> {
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
    purpose: 'policy',
    subjectId: row.proposalCode,
    revision: revisionOf(row),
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

export async function startCardCheckout(
  services: Services,
  caller: Caller,
  proposalCode: string,
  request: CardCheckoutRequest,
): Promise<CardRedirect> {
  const successUrl = returnAddress(caller, 'successUrl', request.successUrl).href;
  const cancelUrl = returnAddress(caller, 'cancelUrl', request.cancelUrl).href;
  await findRow(services.db, caller, proposalCode);
  await reviewAttempts(services, proposalCode);
  const attempt = await withProposal(services, caller, proposalCode, async (proposal, tx) => {
    if (proposal.row.state.policy) return undefined;
    const order = await draftOrder(tx, proposal, caller, { ...request, successUrl, cancelUrl });
    return chooseAttempt(services, tx, caller, order);
  });
  // With no page left to pay on, it has been paid, and the success address finds that out.
  return { url: (attempt && (await pageFor(services, attempt))) ?? successUrl };
}
