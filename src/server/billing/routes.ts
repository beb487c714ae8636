import { permissions } from '#domain/permissions.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import { ownAccount } from '#server/money/accounts/queries.ts';
import { presentAccount } from '#server/money/accounts/service.ts';
import { recordAudit } from '#server/platform/audit/record.ts';
import { listOf, shape, type Api } from '#server/platform/http/api.ts';
import { found, notFound } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPolicy } from '../policies/queries.ts';
import { openBooks, readBooks, type Books } from './books.ts';
import { choosePaymentDay, daysOf, moveBillingDay } from './days.ts';
import { estimateOf } from './estimate.ts';
import { review } from './review.ts';
import { ledgerOf, statementsOf } from './statements.ts';

const config = { access: 'user' } as const;
const params = shape('AccountParams');
const account = { 200: shape('CustomerAccount') };

async function audited(
  books: Books,
  caller: Caller,
  action: string,
  change: () => Promise<void>,
): Promise<void> {
  const before = daysOf(books);
  await change();
  const subjectId = books.term.policy.policyId;
  await recordAudit(books.db, caller, { action, subjectId, before, after: daysOf(books) });
}

function dayRoutes(api: Api, services: Services): void {
  const present = (books: Books): Promise<CustomerAccount> =>
    presentAccount(services, books.db, books.visit, books.account);

  api.put(
    '/customerAccounts/:accountId/paymentDay',
    {
      config,
      schema: {
        summary: 'Choose the payment day',
        params,
        body: shape('PaymentDayChoice'),
        response: account,
      },
    },
    ({ caller, params: { accountId }, body: { policyId, paymentDay } }) =>
      services.db.transaction(async (tx) => {
        await ownAccount(tx, caller.ownerId, accountId);
        const books = await openBooks(services, tx, caller, accountId);
        if (policyId && !books.terms.some(({ policy }) => policy.policyId === policyId))
          throw notFound('policy on this account');
        await audited(books, caller, 'paymentDayChanged', () =>
          choosePaymentDay(books, paymentDay),
        );
        return present(books);
      }),
  );

  api.post(
    '/policies/:policyId/billingDay',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Move the billing day',
        params: shape('PolicyParams'),
        body: shape('BillingDayChoice'),
        response: account,
      },
    },
    ({ caller, params: { policyId }, body }) =>
      services.db.transaction(async (tx) => {
        const { policy } = await lockPolicy(services, tx, caller, policyId);
        const books = await openBooks(services, tx, caller, policy.accountId);
        // A period that has begun is invoiced as it stood.
        await review(books);
        await audited(books, caller, 'billingDayMoved', () =>
          moveBillingDay(books, body.billingDay),
        );
        return present(books);
      }),
  );
}

export function billingRoutes(api: Api, services: Services): void {
  // One snapshot, so that a run in another process is seen whole or not at all.
  const read = <Reply>(
    caller: Caller,
    accountId: string,
    present: (books: Books) => Reply | Promise<Reply>,
  ): Promise<Reply> =>
    services.db.transaction(
      async (tx) =>
        present(
          await readBooks(services, tx, caller, await ownAccount(tx, caller.ownerId, accountId)),
        ),
      { isolationLevel: 'repeatable read' },
    );

  dayRoutes(api, services);

  api.get(
    '/customerAccounts/:accountId/statements',
    {
      config,
      schema: {
        summary: "An account's statements, newest first",
        params,
        response: { 200: listOf(shape('StatementSummary')) },
      },
    },
    async ({ caller, params: { accountId } }) =>
      (await read(caller, accountId, statementsOf)).map(
        ({ lineItems: _lines, ...summary }) => summary,
      ),
  );

  api.get(
    '/customerAccounts/:accountId/statements/:statementId',
    {
      config,
      schema: {
        summary: 'One statement, with its lines',
        params: shape('StatementParams'),
        response: { 200: shape('Statement') },
      },
    },
    async ({ caller, params: { accountId, statementId } }) => {
      const all = await read(caller, accountId, statementId === 'next' ? estimateOf : statementsOf);
      return found(
        all.find((statement) => statement.statementId === statementId),
        'statement',
      );
    },
  );

  api.get(
    '/customerAccounts/:accountId/nextStatementEstimate',
    {
      config,
      schema: {
        summary: 'The next statement as a draft, in a list that is empty if there is none',
        params,
        response: { 200: listOf(shape('Statement')) },
      },
    },
    ({ caller, params: { accountId } }) => read(caller, accountId, estimateOf),
  );

  api.get(
    '/customerAccounts/:accountId/ledger',
    {
      config: { access: 'admin', permission: permissions.finance },
      schema: {
        summary: "An account's ledger, oldest first",
        params,
        querystring: shape('LedgerQuery'),
        response: { 200: listOf(shape('LedgerTransaction')) },
      },
    },
    ({ caller, params: { accountId }, query }) =>
      read(caller, accountId, (books) => ledgerOf(books, query)),
  );
}
