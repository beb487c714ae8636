// A card given for an account: to pay what is outstanding, to pay from now on, or both.
import type { CardReturn, SettlementRequest } from '#schemas/generated/api.ts';
import { openBooks, type Books } from '#server/billing/books.ts';
import { userOf, type Caller } from '#server/identity/auth/access.ts';
import { ApiProblem } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/services.ts';
import { standingIn } from '#server/policies/standing.ts';
import { latestAttempt } from '#server/sales/checkout/attempts.ts';
import {
  chooseAttempt,
  reviewAttempts,
  type Order,
  type Tender,
} from '#server/sales/checkout/card-pages.ts';
import type { Attempt } from '#server/sales/checkout/tables.ts';
import { ownAccount } from '../accounts/queries.ts';
import { requireOffered } from './offered.ts';

type Terms = Pick<Order['request'], 'saveCard' | 'charge'>;

async function attemptOn(
  services: Services,
  caller: Caller,
  accountId: string,
  tender: Tender,
  termsFor: (books: Books) => Terms,
): Promise<Attempt> {
  await ownAccount(services.db, caller.ownerId, accountId);
  await reviewAttempts(services, accountId);
  return services.db.transaction(async (tx) => {
    const books = await openBooks(services, tx, caller, accountId);
    const terms = termsFor(books);
    if (terms.saveCard) requireOffered(books, 'CARD');
    const { currency } = books.term.product.definition.formats;
    const request = { ...tender, ...terms, currency, email: userOf(caller).email };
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
function chargeFor(books: Books, lineItem?: SettlementRequest['lineItem']): Terms['charge'] {
  const { visit, account, term } = books;
  const amount = standingIn(books).payment.toPay;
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
  tender: Tender,
): Promise<Attempt> {
  return attemptOn(services, caller, accountId, tender, (books) => {
    const charge = chargeFor(books);
    return { saveCard: true, ...(charge && { charge }) };
  });
}

export function attemptToSettle(
  services: Services,
  caller: Caller,
  accountId: string,
  tender: Tender,
  { saveCard = false, lineItem }: Pick<SettlementRequest, 'saveCard' | 'lineItem'>,
): Promise<Attempt> {
  return attemptOn(services, caller, accountId, tender, (books) => {
    const charge = chargeFor(books, lineItem);
    if (charge) return { saveCard, charge };
    throw books.account.arrears.length > 0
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
