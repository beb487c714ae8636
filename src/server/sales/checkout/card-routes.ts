import { attemptToSaveCard, attemptToSettle, returnFromCardPage } from '#server/billing/index.ts';
import { accountsOf, sendToCardPage } from '#server/money/index.ts';
import { shape, type Api, type Services } from '#server/platform/index.ts';
import { attemptToBuy } from './card-checkout.ts';

const params = shape('AccountParams');
const response = { 200: shape('CardRedirect') };

export function cardRoutes(api: Api, services: Services): void {
  api.post(
    '/stripe/setup',
    {
      config: { access: 'session', blockedForAdmins: true },
      schema: {
        summary:
          'Open the page that saves a card, for an account or for a proposal with nothing due today',
        body: shape('CardSetupRequest'),
        response,
      },
    },
    async ({ caller, body: { clientReference, ...addresses } }) => {
      const accounts = await accountsOf(services.db, caller.ownerId);
      const isAccount = accounts.some(({ accountId }) => accountId === clientReference);
      return sendToCardPage(services, caller, addresses, (cardPage) =>
        isAccount
          ? attemptToSaveCard(services, caller, clientReference, cardPage)
          : attemptToBuy(services, caller, clientReference, cardPage, 'CARD'),
      );
    },
  );

  api.post(
    '/stripe/settle/:accountId',
    {
      config: { access: 'user', blockedForAdmins: true },
      schema: {
        summary: 'Open the page that takes what is outstanding',
        params,
        body: shape('SettlementRequest'),
        response,
      },
    },
    ({ caller, params: { accountId }, body }) =>
      sendToCardPage(services, caller, body, (cardPage) =>
        attemptToSettle(services, caller, accountId, cardPage, body),
      ),
  );

  api.post(
    '/customerAccounts/:accountId/cardReturn',
    {
      config: { access: 'user' },
      schema: {
        summary: "Find out what became of the account's card page",
        params,
        response: { 200: shape('CardReturn') },
      },
    },
    ({ caller, params: { accountId } }) => returnFromCardPage(services, caller, accountId),
  );
}
