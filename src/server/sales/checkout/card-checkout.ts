import { wordsOf } from '#domain/product.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  chooseAttempt,
  reviewAttempts,
  type Attempt,
  type CardPageOptions,
  type Order,
} from '#server/money/index.ts';
import { ApiProblem, type Database, type Services } from '#server/platform/index.ts';
import { findProposal, revisionOf, withProposal, type OpenProposal } from '#server/quotes/index.ts';
import { approvedPlan } from './plan.ts';

async function draftOrder(
  tx: Database,
  proposal: OpenProposal,
  caller: Caller,
  cardPage: CardPageOptions,
  method?: CheckoutMethod,
): Promise<Order> {
  const { row, product } = proposal;
  const plan = await approvedPlan(tx, proposal, caller, [method]);
  // A card that was chosen can be replaced by a new one.
  if (!plan.needsCard && (plan.saved?.type !== 'CARD' || cardPage.byPhone))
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
      ...cardPage,
      currency: formats.currency,
      saveCard: byCard && (plan.recurring || row.autoRenewalEnabled),
      ...(plan.action === 'PAY' && { charge }),
    },
  };
}

/** Undefined once it has been bought. */
export async function attemptToBuy(
  services: Services,
  caller: Caller,
  proposalCode: string,
  cardPage: CardPageOptions,
  method?: CheckoutMethod,
): Promise<Attempt | undefined> {
  await findProposal(services.db, caller, proposalCode);
  await reviewAttempts(services, proposalCode);
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    if (proposal.row.state.policy) return undefined;
    return chooseAttempt(
      services,
      tx,
      caller,
      await draftOrder(tx, proposal, caller, cardPage, method),
    );
  });
}
