import { createHmac, randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { isRecord, valueAt } from '#foundation/data.ts';
import type { Sign } from '../controls/webhooks.ts';
import { recordsOf } from '../records.ts';
import type { RunStep, Step } from '../simulation.ts';
import { cancellers, readers } from './actions.ts';
import { createFlow, createRequest } from './mandates.ts';
import { createPayment } from './payments.ts';
import { createRefund, listRefunds } from './refunds.ts';
import { badUsage, GoCardlessRefusal } from './refusals.ts';

type ById = { Params: { id: string } };
type Create = (step: Step, fields: unknown) => Promise<{ id: string }>;

const creators: Record<string, Create> = {
  billing_requests: createRequest,
  billing_request_flows: createFlow,
  payments: createPayment,
  refunds: createRefund,
};

export function goCardlessSigner(secret: string): Sign {
  return (body) => ({
    'webhook-signature': createHmac('sha256', secret).update(body).digest('hex'),
  });
}

/** A repeated key is not replayed, as Stripe's is, but refused with the id of what it made. */
async function createOnce<Made extends { id: string }>(
  { db }: Step,
  key: string | undefined,
  create: () => Promise<Made>,
): Promise<Made> {
  const keys = recordsOf<string>(db, 'goCardless key');
  const earlier = key && (await keys.get(key));
  if (earlier) {
    throw new GoCardlessRefusal(409, 'invalid_state', 'This key has already made a resource', {
      reason: 'idempotent_creation_conflict',
      links: { conflicting_resource_id: earlier },
    });
  }
  const made = await create();
  if (key) await keys.put(key, made.id);
  return made;
}

/** GoCardless's API, for the one account given. */
export async function goCardlessSimulator(
  app: FastifyInstance,
  { accessToken, run }: { accessToken: string; run: RunStep },
): Promise<void> {
  app.setErrorHandler((error, _request, reply) => {
    if (!(error instanceof GoCardlessRefusal)) throw error;
    const { status: code, type, message, detail } = error;
    const errors = [{ ...detail, message }];
    reply.code(code).send({ error: { type, code, message, request_id: randomUUID(), errors } });
  });
  app.addHook('onRequest', async ({ headers }) => {
    if (headers.authorization !== `Bearer ${accessToken}`) {
      throw badUsage(401, 'access_token_not_found', 'Access token not found');
    }
    if (headers['gocardless-version'] !== '2015-07-06') {
      throw badUsage(400, 'missing_version_header', 'GoCardless-Version must be 2015-07-06');
    }
  });

  for (const [name, create] of Object.entries(creators)) {
    app.post(`/${name}`, async ({ visit, headers, body }, reply) => {
      const fields = valueAt(body, [name]);
      if (!isRecord(fields)) {
        throw badUsage(400, 'invalid_document_structure', `Wrap the body in "${name}"`);
      }
      const key = headers['idempotency-key']?.toString();
      const made = await run(visit.now, (step) =>
        createOnce(step, key, () => create(step, fields)),
      );
      return reply.code(201).send({ [name]: made });
    });
  }
  for (const [name, read] of Object.entries(readers)) {
    app.get<ById>(`/${name}/:id`, async ({ visit, params }) => ({
      [name]: await run(visit.now, (step) => read(step, params.id)),
    }));
  }
  app.get<{ Querystring: { payment?: string } }>('/refunds', ({ visit, query }) =>
    run(visit.now, (step) => listRefunds(step, query.payment)),
  );
  for (const [name, cancel] of Object.entries(cancellers)) {
    app.post<ById>(`/${name}/:id/actions/cancel`, async ({ visit, params }) => ({
      [name]: await run(visit.now, (step) => cancel(step, params.id)),
    }));
  }
}
