import { callProvider, providerUrl, type ProviderReply } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { listAt, textAt, valueAt } from '../read-reply.ts';
import { DebitRefused } from './direct-debit-provider.ts';

export interface GoCardlessAccount {
  baseUrl: string;
  accessToken: string;
}

/** `resource` is a collection's name, such as mandates, which also wraps its bodies. */
export interface GoCardlessClient {
  read(resource: string, id: string): Promise<unknown>;
  /** With a key that was used before, it gives what that key made, as it is now. */
  create(resource: string, fields: object, idempotencyKey?: string): Promise<unknown>;
  /** Gives the thing as it then is, which is unchanged if it was too late to cancel. */
  cancel(resource: string, id: string): Promise<unknown>;
}

export const provider = 'GoCardless';

const faultsOf = ({ body }: ProviderReply): unknown[] => listAt(valueAt(body, 'error'), 'errors');

function unwrap(resource: string, reply: ProviderReply): unknown {
  const thing = valueAt(reply.body, resource);
  if (reply.ok && thing) return thing;
  const type = textAt(valueAt(reply.body, 'error'), 'type');
  // Its messages may quote a name or an address, so only reasons and field names are kept.
  const causes = faultsOf(reply).map((fault) => textAt(fault, 'reason') ?? textAt(fault, 'field'));
  const cause = causes.filter(Boolean).join(', ') || 'no cause given';
  // Another refund got in between our reading the running total and confirming it.
  const isRace = causes.includes('total_amount_confirmation_invalid');
  if (!isRace && (type === 'invalid_state' || type === 'validation_failed')) {
    throw new DebitRefused(`${provider} refused: ${cause}`);
  }
  throw new ProviderUnavailable(provider, `it answered HTTP ${reply.status} (${cause})`);
}

export function createGoCardlessClient(account: GoCardlessAccount): GoCardlessClient {
  const headers = {
    authorization: `Bearer ${account.accessToken}`,
    'gocardless-version': '2015-07-06',
  };

  async function read(resource: string, id: string): Promise<unknown> {
    const url = providerUrl(account.baseUrl, `${resource}/${encodeURIComponent(id)}`);
    return unwrap(resource, await callProvider(provider, url, { headers }));
  }

  return {
    read,
    async cancel(resource, id) {
      const url = providerUrl(
        account.baseUrl,
        `${resource}/${encodeURIComponent(id)}/actions/cancel`,
      );
      const reply = await callProvider(provider, url, { method: 'POST', headers });
      const isTooLate = faultsOf(reply).some(
        (fault) => textAt(fault, 'reason') === 'cancellation_failed',
      );
      return isTooLate ? read(resource, id) : unwrap(resource, reply);
    },
    async create(resource, fields, idempotencyKey) {
      const reply = await callProvider(provider, providerUrl(account.baseUrl, resource), {
        method: 'POST',
        headers: {
          ...headers,
          'content-type': 'application/json',
          ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        },
        body: JSON.stringify({ [resource]: fields }),
      });
      const conflict = faultsOf(reply).find(
        (fault) => textAt(fault, 'reason') === 'idempotent_creation_conflict',
      );
      const earlier = textAt(valueAt(conflict, 'links'), 'conflicting_resource_id');
      return earlier ? read(resource, earlier) : unwrap(resource, reply);
    },
  };
}
