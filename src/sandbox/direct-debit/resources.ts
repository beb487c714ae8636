// GoCardless's resources, as far as we use them.
import type { Database } from '#server/db/database.ts';
import { recordsOf, type Records } from '../records.ts';
import { newId, type Step } from '../simulation.ts';
import type { PaymentTurn, Turn } from './samples.ts';

export interface BillingRequest {
  id: string;
  status: 'pending' | 'fulfilled';
  mandate_request: { scheme: string; description?: string };
  metadata: { reference?: string };
  links: { mandate_request_mandate?: string };
}

export interface Flow {
  id: string;
  authorisation_url: string;
  redirect_uri: string;
  exit_uri?: string;
  expires_at: string;
  prefilled_customer: { given_name?: string; family_name?: string; email?: string };
  links: { billing_request: string };
}

export interface Mandate {
  id: string;
  scheme: string;
  status: string;
  links: { customer: string; customer_bank_account: string };
}

export interface Payment {
  id: string;
  status: string;
  amount: number;
  amount_refunded: number;
  currency: string;
  charge_date: string;
  description?: string;
  metadata: { reference?: string };
  links: { mandate: string };
}

export interface Refund {
  id: string;
  status: 'paid';
  amount: number;
  metadata: { reference?: string };
  links: { payment: string };
}

export interface Resources {
  billing_requests: BillingRequest;
  billing_request_flows: Flow;
  customers: { id: string; given_name: string; family_name: string };
  customer_bank_accounts: { id: string; bank_name: string; account_number_ending: string };
  mandates: Mandate;
  payments: Payment;
  refunds: Refund;
  /** Not GoCardless's: what is still to happen to each payment. */
  turns: PaymentTurn[];
}

export function resourcesOf<Name extends keyof Resources>(
  db: Database,
  name: Name,
): Records<Resources[Name]> {
  return recordsOf(db, `goCardless ${name}`);
}

/** Stores a resource, and tells of what has happened to it. */
export async function announce<
  Name extends 'billing_requests' | 'mandates' | 'payments' | 'refunds',
>(
  step: Step,
  name: Name,
  resource: Resources[Name],
  { status: action, cause }: Turn,
): Promise<void> {
  await resourcesOf(step.db, name).put(resource.id, resource);
  const id = newId('EV');
  const event = {
    id,
    created_at: step.now.toISOString(),
    resource_type: name,
    action,
    links: { [name.slice(0, -1)]: resource.id },
    details: { cause },
  };
  step.raise({ id, type: `${name}.${action}`, body: { events: [event] } });
}
