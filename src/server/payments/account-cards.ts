// A card given for an account: to pay what is outstanding, to pay from now on, or both.
import { outstandingIn } from '#domain/billing/arrears.ts';
import type { CardReturn, SettlementRequest } from '#schemas/generated/api.ts';
import { ownAccount } from '../accounts/queries.ts';
import { userOf, type Caller } from '../auth/access.ts';
import { openBooks, type Books } from '../billing/books.ts';
import { latestAttempt } from '../checkout/attempts.ts';
import { chooseAttempt, reviewAttempts, type Order, type Tender } from '../checkout/card-pages.ts';
import type { Attempt } from '../checkout/tables.ts';
import { ApiProblem } from '../http/problem.ts';
import type { Services } from '../services.ts';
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

export function attemptToSaveCard(
  services: Services,
  caller: Caller,
  accountId: string,
  tender: Tender,
): Promise<Attempt> {
  return attemptOn(services, caller, accountId, tender, () => ({ saveCard: true }));
}

export function attemptToSettle(
  services: Services,
  caller: Caller,
  accountId: string,
  tender: Tender,
  { saveCard = false, lineItem }: Pick<SettlementRequest, 'saveCard' | 'lineItem'>,
): Promise<Attempt> {
  return attemptOn(services, caller, accountId, tender, ({ account, term }) => {
    const amount = outstandingIn(account.arrears);
    if (amount === 0) throw new ApiProblem(409, 'nothing-outstanding', 'There is nothing to pay.');
    const charge = {
      amount,
      name: lineItem?.name || `${caller.brand.settings.name}: ${caller.translate('paying.charge')}`,
      description: lineItem?.description || account.accountCode,
      statementDescriptor: term.product.definition.settings.checkout.statementDescriptor,
    };
    return { saveCard, charge };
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
