// GoCardless's resources, as far as we use them.
import type * as GoCardless from 'gocardless-nodejs';
import type { Database } from '#server/platform/index.ts';
import { recordsOf, type Records } from '../records.ts';
import { newId, type Step } from '../simulation.ts';
import type { PaymentTurn } from './samples.ts';

/** The SDK makes nearly every field optional. These are the ones that are always given. */
type Given<Thing, Field extends keyof Thing> = { [Name in Field]-?: NonNullable<Thing[Name]> };

export interface BillingRequest extends Given<
  GoCardless.BillingRequest,
  'id' | 'status' | 'metadata' | 'links'
> {
  mandate_request: Given<GoCardless.BillingRequestMandateRequest, 'scheme'> &
    Partial<Given<GoCardless.BillingRequestMandateRequest, 'description'>>;
}

export interface Flow
  extends
    Given<
      GoCardless.BillingRequestFlow,
      'id' | 'authorisation_url' | 'redirect_uri' | 'expires_at'
    >,
    Partial<Given<GoCardless.BillingRequestFlow, 'exit_uri'>> {
  prefilled_customer: Partial<
    Given<
      GoCardless.BillingRequestFlowPrefilledCustomer,
      'given_name' | 'family_name' | 'company_name' | 'email'
    >
  >;
  links: Given<GoCardless.BillingRequestFlowLinks, 'billing_request'>;
}

export interface Mandate extends Given<GoCardless.Mandate, 'id' | 'scheme' | 'status'> {
  links: Given<GoCardless.MandateLinks, 'customer' | 'customer_bank_account'>;
}

export interface Payment
  extends
    Given<
      GoCardless.Payment,
      'id' | 'status' | 'amount' | 'amount_refunded' | 'currency' | 'charge_date' | 'metadata'
    >,
    Pick<GoCardless.Payment, 'description'> {
  links: Given<GoCardless.PaymentLinks, 'mandate'>;
}

export interface Refund extends Given<GoCardless.Refund, 'id' | 'status' | 'amount' | 'metadata'> {
  links: Given<GoCardless.RefundLinks, 'payment'>;
}

export interface Resources {
  billing_requests: BillingRequest;
  billing_request_flows: Flow;
  customers: Given<GoCardless.Customer, 'id' | 'given_name' | 'family_name'>;
  customer_bank_accounts: Given<
    GoCardless.CustomerBankAccount,
    'id' | 'account_holder_name' | 'bank_name' | 'account_number_ending'
  >;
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
  { status: action, cause }: { status: string; cause: string },
): Promise<void> {
  await resourcesOf(step.db, name).put(resource.id, resource);
  const id = newId('EV');
  const event: GoCardless.Event = {
    id,
    created_at: step.now.toISOString(),
    resource_type: name,
    action,
    links: { [name.slice(0, -1)]: resource.id },
    details: { cause },
  };
  step.raise({ id, type: `${name}.${action}`, body: { events: [event] } });
}
