// What a card payment can buy.
import type { CardCheckout } from '#providers/cards/card-provider.ts';
import { lockAccount } from '../accounts/queries.ts';
import { confirm, isGone } from '../adjustments/confirm.ts';
import { findAdjustment } from '../adjustments/queries.ts';
import { attachMethod } from '../billing/settle.ts';
import type { Database } from '../db/database.ts';
import { found } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import { cardMethod, saveMethod } from '../payments/methods.ts';
import { lockPolicy } from '../policies/queries.ts';
import { lockAnyRow } from '../proposals/queries.ts';
import { revisionOf } from '../proposals/revision.ts';
import { outstandingSteps } from '../purchase/steps.ts';
import type { Services } from '../services.ts';
import { bind } from './bind.ts';
import type { Attempt } from './tables.ts';

/** Delivers what was paid for, and gives the id of the account that the money goes to. */
type Delivery = (checkout: CardCheckout) => Promise<string>;

/** Locks the subject. Gives nothing unless it is still exactly what the attempt was for, and can be had. */
type Sale = (
  services: Services,
  tx: Database,
  visit: Visit,
  attempt: Attempt,
) => Promise<Delivery | undefined>;

const sellPolicy: Sale = async (services, tx, visit, attempt) => {
  const row = await lockAnyRow(tx, attempt.subjectId);
  if (!row || revisionOf(row) !== attempt.revision) return undefined;
  const product = found(await services.archive.find(tx, visit.brand, row.configHash), 'product');
  if ((await outstandingSteps(tx, { row, product }, visit)).length > 0) return undefined;
  return async ({ card }) => {
    if (card) await saveMethod(tx, cardMethod(attempt, card, visit.now));
    const sale = {
      email: attempt.request.email,
      paymentMethodId: attempt.mandateId ?? card?.paymentMethodId,
    };
    return (await bind(services, tx, visit, { row, product }, sale)).accountId;
  };
};

const sellAdjustment: Sale = async (services, tx, visit, { ownerId, subjectId, revision }) => {
  const open = await lockPolicy(services, tx, { ...visit, ownerId }, subjectId);
  const row = await findAdjustment(tx, revision);
  if (!row || isGone(row, open, visit.now)) return undefined;
  return async () => {
    await confirm(services, tx, visit, open, row);
    return open.policy.accountId;
  };
};

/** Paying too much leaves a credit, so a payment is sent back only when nothing at all is owed. */
const sellToAccount: Sale = async (_services, tx, visit, attempt) => {
  const { accountId, arrears } = await lockAccount(tx, attempt.subjectId);
  if (attempt.request.charge && arrears.length === 0) return undefined;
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
