// What a card payment can buy.
import { visitor } from '#domain/product.ts';
import { confirmWithUpgrade, findAdjustment, isGone } from '#server/adjustments/index.ts';
import { callerFor, findUser, type Caller } from '#server/identity/index.ts';
import {
  actorOn,
  attachMethod,
  cardMethod,
  findAttempt,
  lockAccount,
  methodOfQuote,
  saveMethod,
  type Attempt,
} from '#server/money/index.ts';
import {
  ApiProblem,
  found,
  type Database,
  type Delivery,
  type Hooks,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { lockPolicy } from '#server/policies/index.ts';
import { bringUpToDate, lockAnyProposal, revisionOf } from '#server/quotes/index.ts';
import { isOnSale, requireSaleable } from '../purchase/saleable.ts';
import { auditPurchase, bind } from './bind.ts';
import { mandateRequired } from './plan.ts';

/** Locks the subject. Throws an ApiProblem unless it is still exactly what the attempt was for, and can be had. */
type Sale = (services: Services, tx: Database, visit: Visit, attempt: Attempt) => Promise<Delivery>;

const proposalChanged = (): ApiProblem =>
  new ApiProblem(409, 'proposal-changed', 'The proposal changed before the payment arrived.');

async function buyerOf(tx: Database, visit: Visit, ownerId: string): Promise<Caller> {
  const user = await findUser(tx, visit.brand.id, ownerId);
  return user ? callerFor(visit, user) : { ...visit, ownerId, viewer: visitor };
}

const sellPolicy: Sale = async (services, tx, visit, attempt) => {
  const row = await lockAnyProposal(tx, attempt.subjectId);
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
    const policy = await bind(services, tx, visit, proposal, sale);
    await auditPurchase(tx, actorOn(attempt, visit), policy);
    return policy.accountId;
  };
};

const sellAdjustment: Sale = async (services, tx, visit, attempt) => {
  const { ownerId, subjectId, revision } = attempt;
  const open = await lockPolicy(services, tx, { ...visit, ownerId }, subjectId);
  const row = await findAdjustment(tx, revision);
  if (!row || isGone(row, open, visit.now))
    throw new ApiProblem(410, 'adjustment-gone', 'The change can no longer be made.');
  return async () => {
    await confirmWithUpgrade(
      services,
      tx,
      await buyerOf(tx, visit, ownerId),
      open,
      row,
      actorOn(attempt, visit),
    );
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

const sales: Record<Attempt['purpose'], Sale> = {
  policy: sellPolicy,
  adjustment: sellAdjustment,
  account: sellToAccount,
};

export const prepareDelivery: Hooks['prepareDelivery'] = async (services, tx, visit, reference) => {
  const attempt = found(await findAttempt(tx, reference), 'payment');
  return sales[attempt.purpose](services, tx, visit, attempt);
};
