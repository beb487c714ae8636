// A card given for an account: to pay what is outstanding, to pay from now on, or both.
import type { CardReturn, SettlementRequest } from '#schemas/generated/api.ts';
import { userOf, type Caller } from '#server/identity/index.ts';
import {
  chooseAttempt,
  latestAttempt,
  ownAccount,
  reviewAttempts,
  type Attempt,
  type CardPageOptions,
  type Order,
} from '#server/money/index.ts';
import { ApiProblem, type Services } from '#server/platform/index.ts';
import { standingIn } from '#server/policies/index.ts';
import { lockBilling, requireOffered, type BillingState } from '../state.ts';

type Terms = Pick<Order['request'], 'saveCard' | 'charge'>;

async function attemptOn(
  services: Services,
  caller: Caller,
  accountId: string,
  cardPage: CardPageOptions,
  termsFor: (billing: BillingState) => Terms,
): Promise<Attempt> {
  await ownAccount(services.db, caller.ownerId, accountId);
  await reviewAttempts(services, accountId);
  return services.db.transaction(async (tx) => {
    const billing = await lockBilling(services, tx, caller, accountId);
    const terms = termsFor(billing);
    if (terms.saveCard) requireOffered(billing, 'CARD');
    const { currency } = billing.term.product.definition.formats;
    const request = { ...cardPage, ...terms, currency, email: userOf(caller).email };
    const order: Order = {
      purpose: 'account',
      subjectId: accountId,
      revision: '',
      mandateId: null,
      request,
    };
    return chooseAttempt(services, tx, caller, order);
  });
}

/** What is overdue and not already on its way, if anything. */
function chargeFor(
  billing: BillingState,
  lineItem?: SettlementRequest['lineItem'],
): Terms['charge'] {
  const { visit, account, term } = billing;
  const amount = standingIn(billing).payment.toPay;
  if (amount === 0) return undefined;
  return {
    amount,
    name: lineItem?.name || `${visit.brand.settings.name}: ${visit.translate('paying.charge')}`,
    description: lineItem?.description || account.accountCode,
    statementDescriptor: term.product.definition.settings.checkout.statementDescriptor,
  };
}

/** A new card pays any arrears on the provider's page, where its holder sees the sum first. */
export function attemptToSaveCard(
  services: Services,
  caller: Caller,
  accountId: string,
  cardPage: CardPageOptions,
): Promise<Attempt> {
  return attemptOn(services, caller, accountId, cardPage, (billing) => {
    const charge = chargeFor(billing);
    return { saveCard: true, ...(charge && { charge }) };
  });
}

export function attemptToSettle(
  services: Services,
  caller: Caller,
  accountId: string,
  cardPage: CardPageOptions,
  { saveCard = false, lineItem }: Pick<SettlementRequest, 'saveCard' | 'lineItem'>,
): Promise<Attempt> {
  return attemptOn(services, caller, accountId, cardPage, (billing) => {
    const charge = chargeFor(billing, lineItem);
    if (charge) return { saveCard, charge };
    throw billing.account.arrears.length > 0
      ? new ApiProblem(409, 'payment-on-its-way', 'What is overdue is already being collected.')
      : new ApiProblem(409, 'nothing-outstanding', 'There is nothing to pay.');
  });
}

/** The browser's return proves nothing, so the provider is asked. */
export async function returnFromCardPage(
  services: Services,
  caller: Caller,
  accountId: string,
): Promise<CardReturn> {
  await ownAccount(services.db, caller.ownerId, accountId);
  await reviewAttempts(services, accountId);
  const attempt = await latestAttempt(services.db, accountId);
  if (attempt?.status === 'BOUND') return { outcome: attempt.request.charge ? 'PAID' : 'SAVED' };
  return { outcome: attempt?.status === 'RETURNED' ? 'REFUNDED' : 'UNFINISHED' };
}
