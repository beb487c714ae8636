// What a card payment can buy.
import { visitor } from '#domain/product.ts';
import type { CardCheckout } from '#providers/cards/card-provider.ts';
import { isGone } from '#server/adjustments/confirm.ts';
import { findAdjustment } from '#server/adjustments/queries.ts';
import { confirmWithUpgrade } from '#server/adjustments/upgrade.ts';
import { attachMethod } from '#server/billing/settle.ts';
import { callerFor, type Caller } from '#server/identity/auth/access.ts';
import { findUser } from '#server/identity/users/users.ts';
import { lockAccount } from '#server/money/accounts/queries.ts';
import { cardMethod, saveMethod } from '#server/money/payments/methods.ts';
import { methodOfQuote } from '#server/money/payments/quote-methods.ts';
import type { Database } from '#server/platform/db/database.ts';
import { ApiProblem } from '#server/platform/http/problem.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPolicy } from '#server/policies/queries.ts';
import { bringUpToDate } from '#server/quotes/proposals/open-proposal.ts';
import { lockAnyRow } from '#server/quotes/proposals/queries.ts';
import { revisionOf } from '#server/quotes/proposals/revision.ts';
import { isOnSale, requireSaleable } from '../purchase/saleable.ts';
import { findAttempt } from './attempts.ts';
import { bind } from './bind.ts';
import { mandateRequired } from './plan.ts';
import type { Attempt } from './tables.ts';

/** Delivers what was paid for, and gives the id of the account that the money goes to. */
type Delivery = (checkout: CardCheckout) => Promise<string>;

/** Locks the subject. Throws an ApiProblem unless it is still exactly what the attempt was for, and can be had. */
type Sale = (services: Services, tx: Database, visit: Visit, attempt: Attempt) => Promise<Delivery>;

const proposalChanged = (): ApiProblem =>
  new ApiProblem(409, 'proposal-changed', 'The proposal changed before the payment arrived.');

async function buyerOf(tx: Database, visit: Visit, ownerId: string): Promise<Caller> {
  const user = await findUser(tx, visit.brand.id, ownerId);
  return user ? callerFor(visit, user) : { ...visit, ownerId, viewer: visitor };
}

const sellPolicy: Sale = async (services, tx, visit, attempt) => {
  const row = await lockAnyRow(tx, attempt.subjectId);
  if (!row) throw proposalChanged();
  // Read under the lock: signing in gives the attempt to the user, along with the quote.
  const { ownerId } = (await findAttempt(tx, attempt.reference)) ?? attempt;
  const buyer = await buyerOf(tx, visit, ownerId);
  const proposal = await bringUpToDate(services, tx, buyer, row);
  const isSame = revisionOf(proposal.row) === attempt.revision;
  if (!isSame && isOnSale(proposal, visit)) throw proposalChanged();
  const email = await requireSaleable(tx, proposal, buyer);
  const mandate = attempt.mandateId ? await methodOfQuote(tx, proposal, 'BACS_DEBIT') : undefined;
  if (attempt.mandateId && !mandate) throw mandateRequired();
  return async ({ card }) => {
    if (card) await saveMethod(tx, cardMethod({ ...attempt, ownerId }, card, visit.now));
    const sale = { email, paymentMethodId: mandate?.id ?? card?.paymentMethodId };
    return (await bind(services, tx, visit, proposal, sale)).accountId;
  };
};

const sellAdjustment: Sale = async (services, tx, visit, { ownerId, subjectId, revision }) => {
  const open = await lockPolicy(services, tx, { ...visit, ownerId }, subjectId);
  const row = await findAdjustment(tx, revision);
  if (!row || isGone(row, open, visit.now))
    throw new ApiProblem(410, 'adjustment-gone', 'The change can no longer be made.');
  return async () => {
    await confirmWithUpgrade(services, tx, await buyerOf(tx, visit, ownerId), open, row);
    return open.policy.accountId;
  };
};

/** Paying too much leaves a credit, so a payment is sent back only when nothing at all is owed. */
const sellToAccount: Sale = async (_services, tx, visit, attempt) => {
  const { accountId, arrears } = await lockAccount(tx, attempt.subjectId);
  if (attempt.request.charge && arrears.length === 0)
    throw new ApiProblem(409, 'nothing-outstanding', 'There is nothing to pay.');
  return async ({ card }) => {
    if (!card) return accountId;
    await saveMethod(tx, cardMethod(attempt, card, visit.now));
    await attachMethod(tx, visit, accountId, card.paymentMethodId);
    return accountId;
  };
};

export const sales: Record<Attempt['purpose'], Sale> = {
  policy: sellPolicy,
  adjustment: sellAdjustment,
  account: sellToAccount,
};
