import { permissions } from '#domain/permissions.ts';
import { formatPence } from '#foundation/format.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { accountsOf, ownAccount } from '#server/money/index.ts';
import {
  found,
  listOf,
  noContent,
  notFound,
  recordAudit,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
import { lockPolicy } from '#server/policies/index.ts';
import { choosePaymentDay, daysOf, moveBillingDay } from './days.ts';
import { estimateOf } from './estimate.ts';
import { giveGoodwill } from './goodwill.ts';
import { reviewBilling } from './review.ts';
import { lockBilling, readBilling, type BillingState } from './state.ts';
import { ledgerOf, statementsOf } from './statements.ts';
import { presentAccount } from './view.ts';

const config = { access: 'user' } as const;
const params = shape('AccountParams');
const account = { 200: shape('CustomerAccount') };

async function audited(
  billing: BillingState,
  caller: Caller,
  action: string,
  change: () => Promise<void>,
): Promise<void> {
  const before = daysOf(billing);
  await change();
  const subjectId = billing.term.policy.policyId;
  await recordAudit(billing.db, caller, { action, subjectId, before, after: daysOf(billing) });
}

function dayRoutes(api: Api, services: Services): void {
  const present = (billing: BillingState): Promise<CustomerAccount> =>
    presentAccount(services, billing.db, billing.visit, billing.account);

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
        const billing = await lockBilling(services, tx, caller, accountId);
        if (policyId && !billing.terms.some(({ policy }) => policy.policyId === policyId))
          throw notFound('policy on this account');
        await audited(billing, caller, 'paymentDayChanged', () =>
          choosePaymentDay(billing, paymentDay),
        );
        return present(billing);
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
        const billing = await lockBilling(services, tx, caller, policy.accountId);
        // A period that has begun is invoiced as it stood.
        await reviewBilling(billing);
        await audited(billing, caller, 'billingDayMoved', () =>
          moveBillingDay(billing, body.billingDay),
        );
        return present(billing);
      }),
  );
}

export function billingRoutes(api: Api, services: Services): void {
  // One snapshot, so that a run in another process is seen whole or not at all.
  const read = <Reply>(
    caller: Caller,
    accountId: string,
    present: (billing: BillingState) => Reply | Promise<Reply>,
  ): Promise<Reply> =>
    services.db.transaction(
      async (tx) =>
        present(
          await readBilling(services, tx, caller, await ownAccount(tx, caller.ownerId, accountId)),
        ),
      { isolationLevel: 'repeatable read' },
    );

  dayRoutes(api, services);

  api.post(
    '/customerAccounts/:accountId/credits',
    {
      config: { access: 'admin', permission: permissions.giveCredit },
      schema: {
        summary: 'Give a credit, as a gesture of goodwill',
        params,
        body: shape('Credit'),
        response: { 204: noContent },
      },
    },
    ({ caller, params: { accountId }, body: { amount, reason } }) =>
      services.db.transaction(async (tx) => {
        await ownAccount(tx, caller.ownerId, accountId);
        const billing = await lockBilling(services, tx, caller, accountId);
        await giveGoodwill(billing, amount);
        await reviewBilling(billing);
        const after = { amount: formatPence(amount, caller.brand.settings.formats), reason };
        const subjectId = billing.term.policy.policyId;
        await recordAudit(tx, caller, { action: 'creditGiven', subjectId, after });
      }),
  );

  api.get(
    '/customerAccounts',
    {
      config,
      schema: {
        summary: "The caller's accounts",
        querystring: shape('CustomerAccountsQuery'),
        response: { 200: listOf(shape('CustomerAccount')) },
      },
    },
    async ({ caller, query }) => {
      const accounts = await accountsOf(services.db, caller.ownerId, query.policyNumber);
      return Promise.all(
        accounts.map((account) => presentAccount(services, services.db, caller, account)),
      );
    },
  );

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
      read(caller, accountId, (billing) => ledgerOf(billing, query)),
  );
}
