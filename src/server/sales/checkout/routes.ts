import { sendToCardPage } from '#server/money/index.ts';
import { noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { checkPlateOfSale, openProposal, presentProposal } from '#server/quotes/index.ts';
import { bindProposal } from './bind-request.ts';
import { attemptToBuy } from './card-checkout.ts';
import { chooseMethod, describeCheckout } from './plan.ts';

const config = { access: 'session' } as const;
const params = shape('ProposalParams');

export function checkoutRoutes(api: Api, services: Services): void {
  api.get(
    '/proposals/:proposalCode/checkout',
    {
      config,
      schema: {
        summary: 'What buying this proposal will take',
        params,
        querystring: shape('CheckoutQuery'),
        response: { 200: shape('Checkout') },
      },
    },
    async ({ caller, params: { proposalCode }, query }) =>
      describeCheckout(
        services.db,
        await openProposal(services, caller, proposalCode),
        caller,
        query.method,
      ),
  );

  api.put(
    '/proposals/:proposalCode/paymentMethod',
    {
      config: { access: 'user', blockedForAdmins: true },
      schema: {
        summary: "Pay for this proposal with one of the user's own cards or mandates",
        params,
        body: shape('PaymentMethodChoice'),
        response: { 204: noContent },
      },
    },
    ({ caller, params: { proposalCode }, body }) =>
      chooseMethod(services, caller, proposalCode, body.paymentMethodId),
  );

  api.post(
    '/stripe/checkout/proposal/:proposalCode',
    {
      config: { ...config, blockedForAdmins: true },
      schema: {
        summary: 'Open the page that takes the first payment',
        params,
        body: shape('CardCheckoutRequest'),
        response: { 200: shape('CardRedirect') },
      },
    },
    async (request) => {
      const { caller, body } = request;
      await checkPlateOfSale(services, request);
      return sendToCardPage(services, caller, body, (cardPage) =>
        attemptToBuy(services, caller, request.params.proposalCode, cardPage, body.method),
      );
    },
  );

  api.post(
    '/proposals/:proposalCode/bind',
    {
      config,
      schema: {
        summary: 'Make the policy, or confirm that a card payment has made it',
        params,
        body: shape('BindRequest'),
        response: { 200: shape('Proposal') },
      },
    },
    async (request) => {
      const { caller, body } = request;
      const { proposalCode } = request.params;
      await checkPlateOfSale(services, request);
      await bindProposal(services, caller, proposalCode, body);
      return presentProposal(await openProposal(services, caller, proposalCode), caller);
    },
  );
}
