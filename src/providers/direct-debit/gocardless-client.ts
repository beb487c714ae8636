import type * as GoCardless from 'gocardless-nodejs';
import {
  callProvider,
  providerUrl,
  type ProviderReply,
  type ProviderRequest,
} from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { listAt, replyOf, textAt, valueAt, type Reply } from '../read-reply.ts';
import { DebitRefused } from './direct-debit-provider.ts';

export interface GoCardlessAccount {
  baseUrl: string;
  accessToken: string;
}

/** By the name of each collection, which also wraps its bodies. */
interface Resources {
  billing_requests: GoCardless.BillingRequest;
  billing_request_flows: GoCardless.BillingRequestFlow;
  customer_bank_accounts: GoCardless.CustomerBankAccount;
  mandates: GoCardless.Mandate;
  payments: GoCardless.Payment;
  refunds: GoCardless.Refund;
}

type Sdk = GoCardless.GoCardlessClient;

interface Requests {
  billing_requests: Parameters<Sdk['billingRequests']['create']>[0];
  billing_request_flows: Parameters<Sdk['billingRequestFlows']['create']>[0];
  payments: Parameters<Sdk['payments']['create']>[0];
  refunds: Parameters<Sdk['refunds']['create']>[0];
}

type Answer<Name extends keyof Resources> = Promise<Reply<Resources[Name]>>;

export interface GoCardlessClient {
  read<Name extends keyof Resources>(resource: Name, id: string): Answer<Name>;
  /** With a key that was used before, it gives what that key made, as it is now. */
  create<Name extends keyof Requests>(
    resource: Name,
    fields: Requests[Name],
    idempotencyKey?: string,
  ): Answer<Name>;
  /** Gives the thing as it then is, which is unchanged if it was too late to cancel. */
  cancel<Name extends 'mandates' | 'payments'>(resource: Name, id: string): Answer<Name>;
  refundsOf(paymentId: string): Promise<Reply<GoCardless.Refund>[]>;
}

export const provider = 'GoCardless';

const faultsOf = ({ body }: ProviderReply): unknown[] => listAt(valueAt(body, 'error'), 'errors');

const faultWith = (reply: ProviderReply, reason: string): unknown =>
  faultsOf(reply).find((fault) => textAt(fault, 'reason') === reason);

function unwrap(resource: string, reply: ProviderReply): unknown {
  const thing = valueAt(reply.body, resource);
  if (reply.ok && thing) return thing;
  const type = textAt(valueAt(reply.body, 'error'), 'type');
  // Its messages may quote a name or an address, so only reasons and field names are kept.
  const causes = faultsOf(reply).map((fault) => textAt(fault, 'reason') ?? textAt(fault, 'field'));
  const cause = causes.filter(Boolean).join(', ') || 'no cause given';
  // The running total of refunds, or the first day possible, has moved since we read it.
  const isRace =
    causes.includes('total_amount_confirmation_invalid') || causes.includes('charge_date');
  if (!isRace && (type === 'invalid_state' || type === 'validation_failed')) {
    throw new DebitRefused(`${provider} refused: ${cause}`);
  }
  throw new ProviderUnavailable(provider, `it answered HTTP ${reply.status} (${cause})`);
}

function resourceIn<Shape>(resource: string, reply: ProviderReply): Reply<Shape> {
  return replyOf(provider, unwrap(resource, reply));
}

export function createGoCardlessClient(account: GoCardlessAccount): GoCardlessClient {
  const call = (path: string, request: ProviderRequest = {}): Promise<ProviderReply> =>
    callProvider(provider, providerUrl(account.baseUrl, path), {
      ...request,
      headers: {
        authorization: `Bearer ${account.accessToken}`,
        'gocardless-version': '2015-07-06',
        ...request.headers,
      },
    });

  async function read<Name extends keyof Resources>(resource: Name, id: string): Answer<Name> {
    return resourceIn(resource, await call(`${resource}/${encodeURIComponent(id)}`));
  }

  return {
    read,
    async refundsOf(payment) {
      // A payment can have far fewer refunds than a page holds.
      const query = new URLSearchParams({ payment, limit: '500' }).toString();
      const refunds = unwrap('refunds', await call(`refunds?${query}`));
      if (!Array.isArray(refunds)) throw new ProviderUnavailable(provider, 'its reply has no list');
      return refunds.map((refund) => replyOf(provider, refund));
    },
    async cancel(resource, id) {
      const path = `${resource}/${encodeURIComponent(id)}/actions/cancel`;
      const reply = await call(path, { method: 'POST' });
      const isTooLate = faultWith(reply, 'cancellation_failed') !== undefined;
      return isTooLate ? read(resource, id) : resourceIn(resource, reply);
    },
    async create(resource, fields, idempotencyKey) {
      const reply = await call(resource, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        },
        body: JSON.stringify({ [resource]: fields }),
      });
      const conflict = faultWith(reply, 'idempotent_creation_conflict');
      const earlier = textAt(valueAt(conflict, 'links'), 'conflicting_resource_id');
      return earlier ? read(resource, earlier) : resourceIn(resource, reply);
    },
  };
}
