import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import type {
  SandboxFault,
  SandboxFaultChange,
  SandboxFaults,
  SandboxProvider,
} from '#schemas/generated/api.ts';
import { invalidField, shape, type Api, type Database } from '#server/platform/index.ts';
import { atomically, recordsOf } from '../records.ts';

// Longer than any adapter waits.
const defaultDelayMs = 10_000;

export async function readFaults(db: Database): Promise<SandboxFaults> {
  const stored = await recordsOf<SandboxFaults>(db, 'faults').get('all');
  return stored ?? { webhooks: 'deliver', providers: [] };
}

function writeFaults(db: Database, faults: SandboxFaults): Promise<void> {
  return recordsOf<SandboxFaults>(db, 'faults').put('all', faults);
}

function changed(faults: SandboxFaults, change: SandboxFaultChange): SandboxFaults {
  const { provider, fault, webhooks = faults.webhooks, ...limits } = change;
  const others = faults.providers.filter((other) => other.provider !== provider);
  const isSet = provider && fault && fault !== 'none' && limits.calls !== 0;
  return { webhooks, providers: isSet ? [...others, { provider, fault, ...limits }] : others };
}

type FaultName = SandboxFault['fault'];

/** Those that only one provider has, which its simulator takes where they apply. */
const owners: Partial<Record<FaultName, SandboxProvider>> = {
  errorBefore: 'stripe',
  errorAfter: 'stripe',
  accountFault: 'stripe',
  shortBalance: 'goCardless',
  unfinished: 'onfido',
};

export function changeFaults(db: Database, change: SandboxFaultChange): Promise<SandboxFaults> {
  return atomically(db, 'faults', async (tx) => {
    const owner = change.fault && change.fault !== 'none' && owners[change.fault];
    if (owner && owner !== change.provider)
      throw invalidField('fault', 'unsupported', `Only ${owner} has this fault.`);
    const faults = changed(await readFaults(tx), change);
    await writeFaults(tx, faults);
    return faults;
  });
}

/** Afterwards the provider has whatever fault it had before. */
export async function whileDown(
  db: Database,
  provider: SandboxProvider,
  work: () => Promise<void>,
): Promise<void> {
  const chosen = (await readFaults(db)).providers.find((each) => each.provider === provider);
  await changeFaults(db, { provider, fault: 'down' });
  await work().finally(() => changeFaults(db, chosen ?? { provider, fault: 'none' }));
}

/** The fault that this call is to suffer, which is counted against the fault's calls. */
async function takeFault(
  db: Database,
  applies: (fault: SandboxFault) => boolean,
): Promise<SandboxFault | undefined> {
  if (!(await readFaults(db)).providers.some(applies)) return undefined;
  return atomically(db, 'faults', async (tx) => {
    const faults = await readFaults(tx);
    const fault = faults.providers.find(applies);
    if (fault?.calls) await writeFaults(tx, changed(faults, { ...fault, calls: fault.calls - 1 }));
    return fault;
  });
}

export async function takeOwnFault(
  db: Database,
  provider: SandboxProvider,
): Promise<FaultName | undefined> {
  return (await takeFault(db, ({ fault }) => owners[fault] === provider))?.fault;
}

/** The search that precedes a charge or a refund does no work, so the lost reply is that of the next call. */
function isLookingFirst({ url }: FastifyRequest): boolean {
  return /^\/sandbox\/stripe\/v1\/(payment_intents|refunds)\?/.test(url);
}

/** Faults strike a provider's API, mounted at /sandbox/<provider>, and not its hosted pages. */
export function injectFaults(sandbox: Api, db: Database): void {
  const closing = new AbortController();
  const unanswered = new WeakSet<FastifyRequest>();
  const isAwakeAfter = (ms: number): Promise<boolean> =>
    sleep(ms, true, { signal: closing.signal }).catch(() => false);

  // After the body is read, so that a slow call is still carried out once its caller has gone.
  sandbox.addHook('preHandler', async (request, reply) => {
    const strikes = ({ provider, fault }: SandboxFault): boolean =>
      !owners[fault] &&
      !(fault === 'drop' && isLookingFirst(request)) &&
      request.url.startsWith(`/sandbox/${provider.toLowerCase()}/`);
    const { fault, delayMs = defaultDelayMs } = (await takeFault(db, strikes)) ?? {};
    if (fault === 'drop') unanswered.add(request);
    const isDown = fault === 'down' || (fault === 'slow' && !(await isAwakeAfter(delayMs)));
    if (isDown) await reply.code(503).send({ error: { message: 'The service is unavailable.' } });
  });
  sandbox.addHook('onSend', async (request) => {
    if (unanswered.has(request)) request.socket.destroy();
  });
  sandbox.addHook('onClose', async () => closing.abort());

  const response = { 200: shape('SandboxFaults') };
  sandbox.get('/faults', { schema: { response } }, () => readFaults(db));
  sandbox.post('/faults', { schema: { body: shape('SandboxFaultChange'), response } }, ({ body }) =>
    changeFaults(db, body),
  );
}
