// Playing the bank of one customer account.
import { eq } from 'drizzle-orm';
import { customerAccounts, findMethod, type MethodRow } from '#server/money/index.ts';
import {
  found,
  invalidField,
  noContent,
  shape,
  type Api,
  type Database,
} from '#server/platform/index.ts';
import { cancelMandateAtBank, reinstateMandate } from '../direct-debit/bank.ts';
import type { RunStep } from '../simulation.ts';
import { planMishaps } from './mishaps.ts';

async function methodOn(db: Database, accountId: string): Promise<MethodRow> {
  const [account] = await db
    .select()
    .from(customerAccounts)
    .where(eq(customerAccounts.accountId, accountId));
  const method = await findMethod(db, found(account, 'account').paymentMethodId);
  return found(method, 'card or mandate on that account');
}

export function accountRoutes(sandbox: Api, db: Database, debits: RunStep): void {
  const response = { 204: noContent };

  sandbox.post(
    '/payments/next',
    { schema: { body: shape('SandboxNextCollection'), response } },
    async ({ body: { accountId, outcome, times = 1 } }) => {
      const method = await methodOn(db, accountId);
      if (outcome === 'failLate' && method.type === 'CARD') {
        throw invalidField('outcome', 'unsupported', 'Only a Direct Debit can fail late.');
      }
      const plan = outcome === 'succeed' ? [] : Array.from({ length: times }, () => outcome);
      await planMishaps(db, method.id, plan);
    },
  );

  const turns = { cancel: cancelMandateAtBank, reinstate: reinstateMandate };
  for (const [action, turn] of Object.entries(turns)) {
    sandbox.post(
      `/mandates/${action}`,
      { schema: { body: shape('SandboxAccount'), response } },
      async ({ visit, body }) => {
        const { id } = await methodOn(db, body.accountId);
        await debits(visit.now, (step) => turn(step, id));
      },
    );
  }
}
