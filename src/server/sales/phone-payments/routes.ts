import { attemptToAdjust, getAdjustment, openAdjustment } from '#server/adjustments/service.ts';
import { readBooks } from '#server/billing/books.ts';
import { ownAccount } from '#server/money/accounts/queries.ts';
import { presentAccount } from '#server/money/accounts/service.ts';
import { attemptToSettle } from '#server/money/payments/account-cards.ts';
import { auditPaidAdjustment } from '#server/platform/audit/answers.ts';
import { shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { openProposal } from '#server/quotes/proposals/open-proposal.ts';
import { present } from '#server/quotes/proposals/service.ts';
import { attemptToBuy } from '../checkout/card-checkout.ts';
import { payByPhone } from './charge.ts';
import { readPhoneCard } from './read-card.ts';

const config = { access: 'admin' } as const;
const payment = shape('PhonePayment');

export function phonePaymentRoutes(api: Api, services: Services): void {
  api.post(
    '/stripe/moto/checkout/proposal/:proposalCode',
    {
      config,
      schema: {
        summary: 'Take the first payment by phone, and make the policy',
        params: shape('ProposalParams'),
        body: payment,
        response: { 200: shape('Proposal') },
      },
    },
    async ({ caller, params: { proposalCode }, body }) => {
      const { product, row } = await openProposal(services, caller, proposalCode);
      const card = readPhoneCard(caller, { product, state: row.state }, body);
      await payByPhone(services, caller, { card, amount: body.amount }, (tender) =>
        attemptToBuy(services, caller, proposalCode, tender, body.method),
      );
      return present(await openProposal(services, caller, proposalCode), caller);
    },
  );

  api.post(
    '/stripe/moto/checkout/mta/:adjustmentId',
    {
      config,
      schema: {
        summary: 'Take payment for a change by phone, and confirm it',
        params: shape('AdjustmentParams'),
        body: payment,
        response: { 200: shape('Adjustment') },
      },
    },
    async ({ caller, params: { adjustmentId }, body }) => {
      const { open, row: drawn } = await openAdjustment(services, caller, adjustmentId);
      const { product, version } = open;
      const card = readPhoneCard(caller, { product, state: version.state }, body);
      await payByPhone(services, caller, { card, amount: body.amount }, (tender) =>
        attemptToAdjust(services, caller, adjustmentId, tender),
      );
      if (!drawn.confirmedAt) await auditPaidAdjustment(services.db, caller, open, adjustmentId);
      return getAdjustment(services, caller, adjustmentId);
    },
  );

  api.post(
    '/stripe/moto/settle/:accountId',
    {
      config,
      schema: {
        summary: 'Take what is outstanding by phone',
        params: shape('AccountParams'),
        body: payment,
        response: { 200: shape('CustomerAccount') },
      },
    },
    async ({ caller, params: { accountId }, body }) => {
      const { db } = services;
      const { term } = await readBooks(
        services,
        db,
        caller,
        await ownAccount(db, caller.ownerId, accountId),
      );
      const card = readPhoneCard(
        caller,
        { product: term.product, state: term.version.state },
        body,
      );
      const asked = { lineItem: { name: body.itemName } };
      await payByPhone(services, caller, { card, amount: body.amount }, (tender) =>
        attemptToSettle(services, caller, accountId, tender, asked),
      );
      return presentAccount(services, db, caller, await ownAccount(db, caller.ownerId, accountId));
    },
  );
}
