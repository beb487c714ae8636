import type { FastifyInstance } from 'fastify';
import { compact, placeById, searchPlaces, type Place, type Premises } from './places.ts';
import { postcodeThatFails } from './samples.ts';

export interface LoqateAccount {
  apiKey: string;
}

/** Loqate Capture's Find and Retrieve. As in the real one, an error is an item in an HTTP 200. */
export async function loqateSimulator(app: FastifyInstance, account: LoqateAccount): Promise<void> {
  for (const [service, answer] of Object.entries({
    'Find/v1.20': find,
    'Retrieve/v1.30': retrieve,
  })) {
    // The request log would hold the key and the address.
    const options = { logLevel: 'silent' } as const;
    app.get(`/Capture/Interactive/${service}/json6.ws`, options, async (request) => {
      const query = new URLSearchParams(request.url.replace(/^[^?]*/, ''));
      const known = query.get('Key') === account.apiKey;
      return { Items: known ? answer(query) : failure('2', 'Unknown key', 'Check the key.') };
    });
  }
}

function find(query: URLSearchParams): object[] {
  const text = query.get('Text') ?? '';
  const container = query.get('Container');
  if (!text.trim() && !container) {
    return failure('1001', 'Text or Container Required', 'Supply one of them.');
  }
  if (compact(text) === compact(postcodeThatFails)) {
    return failure('3', 'Account out of credit', 'Top up the account.');
  }
  // It would look near the caller, which is a server and nowhere near the customer.
  if (query.get('IsMiddleware') !== 'true') return [];
  const places = container ? (placeById(container)?.contents ?? []) : searchPlaces(text);
  return places.slice(0, Number(query.get('Limit')) || 10).map(findItem);
}

function retrieve(query: URLSearchParams): object[] {
  const place = placeById(query.get('Id') ?? '');
  if (!place) return [];
  if (!place.premises) return failure('1001', 'Id Invalid', 'Use the id of an Address.');
  return [retrieveItem(place.id, place.premises)];
}

function findItem({ id, type, text, description }: Place): object {
  return { Id: id, Type: type, Text: text, Highlight: '', Description: description };
}

function retrieveItem(id: string, premises: Premises): object {
  const { company = '', department = '', lines, city, postalCode } = premises;
  const label = [company, department, ...lines, city.toUpperCase(), postalCode, 'UNITED KINGDOM'];
  return {
    Id: id,
    Company: company,
    Department: department,
    ...Object.fromEntries([1, 2, 3, 4, 5].map((line) => [`Line${line}`, lines[line - 1] ?? ''])),
    City: city,
    PostalCode: postalCode,
    // Royal Mail's file includes the Channel Islands, so only the postcode tells them apart.
    CountryName: 'United Kingdom',
    CountryIso2: 'GB',
    CountryIso3: 'GBR',
    Label: label.filter(Boolean).join('\n'),
  };
}

function failure(code: string, description: string, resolution: string): object[] {
  return [{ Error: code, Description: description, Cause: description, Resolution: resolution }];
}
