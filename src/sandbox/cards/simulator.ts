import { createHmac } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Sign } from '../controls/webhooks.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import type { RunStep, Step } from '../simulation.ts';
import { chargeSavedCard, listCharges } from './charges.ts';
import { listDisputes } from './disputes.ts';
import { actOnce } from './idempotency.ts';
import { expandObject, objectsOf, secondsAt } from './objects.ts';
import { existing, StripeRefusal, valuesUnder } from './parameters.ts';
import {
  cancelIntent,
  confirmIntent,
  createCustomer,
  createIntent,
  createMethod,
} from './phone-payments.ts';
import { createRefund, listRefunds } from './refunds.ts';
import { createSession, expireSession, findSession } from './sessions.ts';

type Act = (step: Step, form: URLSearchParams, id: string) => Promise<object>;
type Read = (step: Step, query: URLSearchParams, id: string) => Promise<object | undefined>;

const actions: Record<string, Act> = {
  '/v1/checkout/sessions': createSession,
  '/v1/checkout/sessions/:id/expire': (step, _form, id) => expireSession(step, id),
  '/v1/customers': createCustomer,
  '/v1/payment_intents': (step, form) =>
    (form.has('confirm') ? chargeSavedCard : createIntent)(step, form),
  '/v1/payment_intents/:id/cancel': (step, _form, id) => cancelIntent(step, id),
  '/v1/payment_intents/:id/confirm': confirmIntent,
  '/v1/payment_methods': createMethod,
  '/v1/refunds': createRefund,
};

const readers: Record<string, Read> = {
  '/v1/checkout/sessions/:id': (step, _query, id) => findSession(step, id),
  '/v1/disputes': listDisputes,
  '/v1/payment_intents': listCharges,
  '/v1/payment_intents/:id': ({ db }, _query, id) => objectsOf(db, 'pi').get(id),
  '/v1/refunds': listRefunds,
  '/v1/refunds/:id': ({ db }, _query, id) => objectsOf(db, 're').get(id),
  '/v1/tokens/:id': ({ db }, _query, id) => objectsOf(db, 'tok').get(id),
};

/** Signed in real time, which is what the receiver compares it with. */
export function stripeSigner(secret: string): Sign {
  return (body) => {
    const seconds = secondsAt(new Date());
    const signature = createHmac('sha256', secret).update(`${seconds}.${body}`).digest('hex');
    return { 'stripe-signature': `t=${seconds},v1=${signature}` };
  };
}

/** Stripe's API, for the one account given. */
export async function stripeSimulator(
  app: FastifyInstance,
  { secretKey, run }: { secretKey: string; run: RunStep },
): Promise<void> {
  acceptFormBodies(app);
  app.setErrorHandler((error, _request, reply) => {
    if (!(error instanceof StripeRefusal)) throw error;
    const { status, message, details } = error;
    reply.code(status).send({ error: { type: 'invalid_request_error', message, ...details } });
  });
  app.addHook('onRequest', async ({ headers }) => {
    if (headers.authorization === `Bearer ${secretKey}`) return;
    throw new StripeRefusal(401, 'Invalid API Key provided.');
  });

  for (const [path, act] of Object.entries(actions)) {
    app.post<FormRoute>(path, async (request, reply) => {
      const { visit, headers, url, params, body = new URLSearchParams() } = request;
      const repeat = {
        key: headers['idempotency-key']?.toString(),
        asked: `${url} ${body.toString()}`,
      };
      const paths = Object.values(valuesUnder(body, 'expand'));
      const { status, answer, isReplay } = await run(visit.now, (step) =>
        actOnce(step, repeat, async () =>
          expandObject(step.db, await act(step, body, params.id), paths),
        ),
      );
      if (isReplay) reply.header('idempotent-replayed', 'true');
      return reply.code(status).send(answer);
    });
  }
  for (const [path, read] of Object.entries(readers)) {
    app.get<FormRoute>(path, ({ visit, url, params: { id } }) => {
      const query = new URLSearchParams(url.split('?')[1]);
      const paths = Object.values(valuesUnder(query, 'expand'));
      return run(visit.now, async (step) =>
        expandObject(step.db, existing(await read(step, query, id), id), paths),
      );
    });
  }
}
