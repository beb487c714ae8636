import { attemptToAdjust, getAdjustment, openAdjustment } from '#server/adjustments/index.ts';
import { attemptToSettle, presentAccount, readBilling } from '#server/billing/index.ts';
import { ownAccount } from '#server/money/index.ts';
import { shape, type Api, type Services } from '#server/platform/index.ts';
import { checkPlateOfSale, openProposal, presentProposal } from '#server/quotes/index.ts';
import { attemptToBuy } from '../checkout/card-checkout.ts';
import { payByPhone } from './charge.ts';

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
    async (request) => {
      const { caller, body } = request;
      const { proposalCode } = request.params;
      await checkPlateOfSale(services, request);
      const { product, row } = await openProposal(services, caller, proposalCode);
      await payByPhone(services, caller, { product, state: row.state }, body, (cardPage) =>
        attemptToBuy(services, caller, proposalCode, cardPage, body.method),
      );
      return presentProposal(await openProposal(services, caller, proposalCode), caller);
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
      const { open } = await openAdjustment(services, caller, adjustmentId);
      const { product, version } = open;
      await payByPhone(services, caller, { product, state: version.state }, body, (cardPage) =>
        attemptToAdjust(services, caller, adjustmentId, cardPage),
      );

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
      const account = await ownAccount(db, caller.ownerId, accountId);
      const { product, version } = (await readBilling(services, db, caller, account)).term;
      const asked = { lineItem: { name: body.itemName } };
      await payByPhone(services, caller, { product, state: version.state }, body, (cardPage) =>
        attemptToSettle(services, caller, accountId, cardPage, asked),
      );
      return presentAccount(services, db, caller, await ownAccount(db, caller.ownerId, accountId));
    },
  );
}
