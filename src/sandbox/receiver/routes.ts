import { holdEndpoint } from '#server/partners/index.ts';
import { noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { changeFaults, readFaults } from '../controls/faults.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { receiverPage } from './page.ts';
import {
  connectReceiver,
  deliveriesTo,
  endpointRoute,
  receiverId,
  receiverSecret,
  settleReceiver,
} from './receiver.ts';

async function pageRoutes(scope: Api, services: Services): Promise<void> {
  const { db } = services;
  acceptFormBodies(scope);

  scope.get('/receiver', async ({ visit }, reply) => {
    await connectReceiver(db, visit);
    const state = await settleReceiver(db, visit);
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
    return receiverPage(visit, {
      state,
      secret: receiverSecret(services, visit.brand),
      isDown: (await readFaults(db)).providers.some(({ provider }) => provider === 'endpoint'),
      deliveries: await deliveriesTo(db, visit.brand).list(),
    });
  });

  scope.post<FormRoute>('/receiver', async ({ visit, body }, reply) => {
    const fault = body?.get('fault');
    if (fault === 'down' || fault === 'none')
      await changeFaults(db, { provider: 'endpoint', fault });
    await connectReceiver(db, visit);
    await db.transaction(async (tx) => {
      const endpoint = await holdEndpoint(tx, receiverId(visit.brand));
      const from = body?.get('from');
      await (from && /^\w+$/.test(from) ? endpoint.replay(from) : endpoint.retry());
    });
    return reply.redirect('/sandbox/receiver', 303);
  });
}

export async function receiverRoutes(sandbox: Api, services: Services): Promise<void> {
  const { db } = services;
  await sandbox.register((scope: Api) => endpointRoute(scope, services));
  await sandbox.register((scope: Api) => pageRoutes(scope, services));

  sandbox.post('/receiver/connect', { schema: { response: { 204: noContent } } }, ({ visit }) =>
    connectReceiver(db, visit),
  );
  sandbox.get(
    '/receiver/deliveries',
    { schema: { response: { 200: shape('ReceivedWebhooks') } } },
    async ({ visit }) => {
      await connectReceiver(db, visit);
      await settleReceiver(db, visit);
      const deliveries = await deliveriesTo(db, visit.brand).list();
      return { secret: receiverSecret(services, visit.brand), deliveries };
    },
  );
}
