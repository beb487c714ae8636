import { shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { startCardCheckout } from '#server/sales/checkout/card-checkout.ts';
import { onHostedPage, redirectFor } from '#server/sales/checkout/card-pages.ts';
import { accountsOf } from '../accounts/queries.ts';
import { attemptToSaveCard, attemptToSettle, returnFromCardPage } from './account-cards.ts';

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
      const tender = onHostedPage(caller, addresses);
      return redirectFor(
        services,
        await attemptToSaveCard(services, caller, clientReference, tender),
        tender,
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
      const tender = onHostedPage(caller, body);
      return redirectFor(
        services,
        await attemptToSettle(services, caller, accountId, tender, body),
        tender,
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
