import type { Address } from '#schemas/generated/answers.ts';
import type { AddressMatch } from '#schemas/generated/api.ts';
import { callProvider, providerUrl } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { textAt, valueAt } from '../read-reply.ts';
import type { AddressFinder } from './address-finder.ts';

export interface LoqateSettings {
  baseUrl: string;
  apiKey: string;
}

const provider = 'Loqate';

// Enough for the largest postcodes, whose addresses must all be listed.
const mostMatches = '100';

// Loqate's code for a text or an id that it cannot use. The others are about our account.
const badInput = '1001';

const optionalFields = {
  company: 'Company',
  department: 'Department',
  line2: 'Line2',
  line3: 'Line3',
  line4: 'Line4',
  line5: 'Line5',
  city: 'City',
} satisfies Partial<Record<keyof Address, string>>;

/** Loqate Capture. */
export function createLoqateFinder({ baseUrl, apiKey }: LoqateSettings): AddressFinder {
  async function call(service: string, parameters: Record<string, string>): Promise<unknown[]> {
    const query = new URLSearchParams({ Key: apiKey, ...parameters }).toString();
    const url = providerUrl(baseUrl, `Capture/Interactive/${service}/json6.ws?${query}`);
    const { ok, status, body } = await callProvider(provider, url);

    const items = valueAt(body, 'Items');
    if (!Array.isArray(items)) {
      throw new ProviderUnavailable(provider, `it answered HTTP ${status} with no items`);
    }
    // An error comes as the first item, usually with HTTP 200.
    const error = textAt(items[0], 'Error');
    if (error === badInput) return [];
    if (error) {
      const description = textAt(items[0], 'Description') ?? 'no description';
      throw new ProviderUnavailable(provider, `error ${error} (${description})`);
    }
    if (!ok) throw new ProviderUnavailable(provider, `it answered HTTP ${status}`);
    return items;
  }

  return {
    async find({ text, container }) {
      const items = await call('Find/v1.20', {
        Text: text,
        // Otherwise Loqate favours places near the caller, which is our server and not the customer.
        IsMiddleware: 'true',
        Countries: 'GB',
        Limit: mostMatches,
        ...(container && { Container: container }),
      });
      return items.flatMap((item) => readMatch(item) ?? []);
    },
    async retrieve(id) {
      const [item] = await call('Retrieve/v1.30', { Id: id });
      return textAt(item, 'PostalCode') ? readAddress(item) : undefined;
    },
  };
}

function readMatch(item: unknown): AddressMatch | undefined {
  const [id, type, text] = ['Id', 'Type', 'Text'].map((field) => textAt(item, field));
  if (!id || !type || !text) return undefined;
  return {
    id,
    text,
    description: textAt(item, 'Description') ?? '',
    container: type !== 'Address',
  };
}

function readAddress(item: unknown): Address {
  const text = (field: string): string => textAt(item, field) ?? '';
  const given = Object.entries(optionalFields).filter(([, field]) => text(field));
  const lines = ['Company', 'Department', 'Line1', 'Line2', 'Line3', 'Line4', 'Line5', 'City'];
  return {
    ...Object.fromEntries(given.map(([name, field]) => [name, text(field)])),
    // A large organisation may have a postcode to itself and no street, but we need a first line.
    line1: text('Line1') || text('Company'),
    postalCode: text('PostalCode'),
    countryName: text('CountryName'),
    countryIso2: text('CountryIso2'),
    countryIso3: text('CountryIso3'),
    label: [...lines, 'PostalCode'].map(text).filter(Boolean).join(', '),
  };
}
