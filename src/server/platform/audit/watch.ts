// No route can be missed: what an admin's request changes without `recordAudit` is recorded here.
import { eq } from 'drizzle-orm';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isRecord } from '#foundation/data.ts';
import type { Services } from '../services.ts';
import { changesBetween } from './changes.ts';
import { recordAudit } from './record.ts';
import { snapshotOf, type Snapshot } from './snapshot.ts';
import { auditEntries } from './tables.ts';

/** Keys under `admin.actions` in the wording. The first that fits a route names what it did. */
const actions: [route: RegExp, action: string][] = [
  [/\/stripe\/moto\//, 'paymentTaken'],
  [/\/upload\//, 'filesChanged'],
  [/\/(id-check|verify)$/, 'checkRun'],
  [/\/terms$/, 'termsAccepted'],
  [/\/(account|customerAccounts)$/, 'accountOpened'],
  [/\/bind$/, 'policyBought'],
  [/^DELETE .*\/proposals\//, 'quoteDeleted'],
  [/\/proposals\//, 'quoteChanged'],
];

function actionOf(route: string): string {
  return actions.find(([pattern]) => pattern.test(route))?.[1] ?? 'recordsChanged';
}

function subjectOf({ params, body }: FastifyRequest): string | undefined {
  return [params, body]
    .flatMap((given) => (isRecord(given) ? [given.policyId, given.proposalCode] : []))
    .find((id) => typeof id === 'string');
}

export function watchAdmins(api: FastifyInstance, { db }: Services): void {
  const snapshots = new WeakMap<FastifyRequest, Snapshot>();

  api.addHook('preHandler', async (request) => {
    const { method, caller, routeOptions } = request;
    const { access } = routeOptions.config;
    if (method === 'GET' || method === 'HEAD' || access === 'anyone' || access === 'staff') return;
    if (caller.admin) snapshots.set(request, await snapshotOf(db, caller.ownerId));
  });

  // Before the reply leaves, and for a failure too, which may have stored something on its way.
  api.addHook('onSend', async (request, reply) => {
    const before = snapshots.get(request);
    const { caller, routeOptions, method } = request;
    if (!before || !caller.admin) return;
    snapshots.delete(request);
    if (await db.$count(auditEntries, eq(auditEntries.requestId, caller.admin.requestId))) return;
    const after = await snapshotOf(db, caller.ownerId);
    if (changesBetween(before, after).length === 0) return;
    const action =
      reply.statusCode < 400 ? actionOf(`${method} ${routeOptions.url}`) : 'attemptFailed';
    await recordAudit(db, caller, { action, subjectId: subjectOf(request), before, after });
  });
}
