import type { Claim, ClaimStart } from '#schemas/generated/api.ts';
import { shape, type Api, type Database } from '#server/platform/index.ts';
import { recordsOf, type Records } from '../records.ts';
import { isWebAddress, newId } from '../simulation.ts';

/** One visit to the hosted page, which makes at most one claim. */
export interface Notification extends ClaimStart {
  claim?: Claim;
  isDelivered?: boolean;
}

export const claimPagePath = '/report-a-claim';

export const notificationsIn = (db: Database): Records<Notification> =>
  recordsOf(db, 'claim notification');

/** The claims service's API, for the one account given. */
export async function claimsSimulator(
  app: Api,
  { apiKey, db }: { apiKey: string; db: Database },
): Promise<void> {
  app.addHook('onRequest', async ({ headers }, reply) => {
    if (headers.authorization === `Bearer ${apiKey}`) return;
    await reply.code(401).send({ error: 'The API key is missing or wrong.' });
  });

  app.post('/notifications', { schema: { body: shape('ClaimStart') } }, async (request, reply) => {
    const { callbackUrl, privacyPolicyUrl } = request.body;
    if (![callbackUrl, privacyPolicyUrl].every(isWebAddress)) {
      return reply.code(422).send({ error: 'Each address must be http or https.' });
    }
    const id = newId('FN');
    await notificationsIn(db).put(id, request.body);
    // The page is on this server, which the browser reaches at the origin that it came from.
    return reply
      .code(201)
      .send({ url: new URL(`/sandbox${claimPagePath}/${id}`, callbackUrl).href });
  });
}
