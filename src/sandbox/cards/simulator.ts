import { createHmac } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Sign } from '../controls/webhooks.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { recordsOf } from '../records.ts';
import type { RunStep, Step } from '../simulation.ts';
import { chargeSavedCard } from './charges.ts';
import { listDisputes } from './disputes.ts';
import { expandObject, objectsOf, secondsAt } from './objects.ts';
import { existing, required, StripeRefusal, valuesUnder } from './parameters.ts';
import { createRefund } from './payments.ts';
import {
  cancelIntent,
  confirmIntent,
  createCustomer,
  createIntent,
  createMethod,
} from './phone-payments.ts';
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
  '/v1/disputes': (step, query) => listDisputes(step, required(query, 'payment_intent')),
  '/v1/payment_intents/:id': ({ db }, _query, id) => objectsOf(db, 'pi').get(id),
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

/** Acts once for each Idempotency-Key, and gives a repeat the first answer. */
async function actOnce(
  step: Step,
  act: Act,
  { headers, url, params, body = new URLSearchParams() }: FastifyRequest<FormRoute>,
  reply: FastifyReply,
): Promise<object> {
  const answers = recordsOf<{ asked: string; answer: object }>(step.db, 'stripe key');
  const key = headers['idempotency-key']?.toString();
  const asked = `${url} ${body.toString()}`;
  const earlier = key ? await answers.get(key) : undefined;
  if (earlier?.asked === asked) {
    reply.header('idempotent-replayed', 'true');
    return earlier.answer;
  }
  if (earlier) {
    const message = 'A key can only be used with the parameters it was first used with.';
    throw new StripeRefusal(400, message, { type: 'idempotency_error' });
  }
  const paths = Object.values(valuesUnder(body, 'expand'));
  const answer = await expandObject(step.db, await act(step, body, params.id), paths);
  if (key) await answers.put(key, { asked, answer });
  return answer;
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
      const answer = await run(request.visit.now, (step) => actOnce(step, act, request, reply));
      return reply.code('error' in answer ? 402 : 200).send(answer);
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
