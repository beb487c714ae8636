import { attemptToSaveCard, attemptToSettle, returnFromCardPage } from '#server/billing/index.ts';
import { accountsOf, onHostedPage, redirectFor } from '#server/money/index.ts';
import { shape, type Api, type Services } from '#server/platform/index.ts';
import { startCardCheckout } from './card-checkout.ts';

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
      if (!accounts.some(({ accountId }) => accountId === clientReference)) {
        return startCardCheckout(services, caller, clientReference, {
          ...addresses,
          method: 'CARD',
        });
      }
      const cardPage = onHostedPage(caller, addresses);
      return redirectFor(
        services,
        await attemptToSaveCard(services, caller, clientReference, cardPage),
        cardPage,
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
    async ({ caller, params: { accountId }, body }) => {
      const cardPage = onHostedPage(caller, body);
      return redirectFor(
        services,
        await attemptToSettle(services, caller, accountId, cardPage, body),
        cardPage,
      );
    },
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
