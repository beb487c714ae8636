// Reading and cancelling what GoCardless holds.
import type { Step } from '../simulation.ts';
import { cancelMandateAtBank, cancelUnsubmitted } from './bank.ts';
import { nextChargeDate } from './mandates.ts';
import { badState, badUsage } from './refusals.ts';
import { resourcesOf, type Resources } from './resources.ts';

type Action = (step: Step, id: string) => Promise<object>;

async function read<Name extends keyof Resources>(
  { db }: Step,
  name: Name,
  id: string,
): Promise<Resources[Name]> {
  const resource = await resourcesOf(db, name).get(id);
  if (resource) return resource;
  throw badUsage(404, 'resource_not_found', 'Resource not found');
}

export const readers: Record<string, Action> = {
  billing_requests: (step, id) => read(step, 'billing_requests', id),
  customer_bank_accounts: (step, id) => read(step, 'customer_bank_accounts', id),
  async mandates(step, id) {
    const mandate = await read(step, 'mandates', id);
    return { ...mandate, next_possible_charge_date: nextChargeDate(step, mandate) };
  },
  payments: (step, id) => read(step, 'payments', id),
  refunds: (step, id) => read(step, 'refunds', id),
};

export const cancellers: Record<string, Action> = {
  async mandates(step, id) {
    if (!nextChargeDate(step, await read(step, 'mandates', id))) {
      throw badState('cancellation_failed', 'The mandate has already ended');
    }
    await cancelMandateAtBank(step, id);
    return read(step, 'mandates', id);
  },
  async payments(step, id) {
    const payment = await read(step, 'payments', id);
    if (payment.status !== 'pending_submission') {
      throw badState('cancellation_failed', 'Only a payment pending submission can be cancelled');
    }
    return cancelUnsubmitted(step, payment, 'payment_cancelled');
  },
};
