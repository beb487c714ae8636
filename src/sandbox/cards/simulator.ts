import { createHmac } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Sign } from '../controls/webhooks.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { recordsOf } from '../records.ts';
import type { RunStep, Step } from '../simulation.ts';
import { expandObject, secondsAt } from './objects.ts';
import { existing, StripeRefusal, valuesUnder } from './parameters.ts';
import { createRefund } from './payments.ts';
import { createSession, expireSession, findSession } from './sessions.ts';

type Act = (step: Step, form: URLSearchParams, id: string) => Promise<object>;

const actions: Record<string, Act> = {
  '/v1/checkout/sessions': createSession,
  '/v1/checkout/sessions/:id/expire': (step, _form, id) => expireSession(step, id),
  '/v1/refunds': createRefund,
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
  const answer = await expandObject(step.db, await act(step, body, params.id), []);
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
    app.post<FormRoute>(path, (request, reply) =>
      run(request.visit.now, (step) => actOnce(step, act, request, reply)),
    );
  }
  app.get<FormRoute>('/v1/checkout/sessions/:id', ({ visit, url, params: { id } }) => {
    const paths = Object.values(valuesUnder(new URLSearchParams(url.split('?')[1]), 'expand'));
    return run(visit.now, async (step) =>
      expandObject(step.db, existing(await findSession(step, id), id), paths),
    );
  });
}
