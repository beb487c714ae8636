import type { LookupPort } from '#renderer/react/index.ts';
import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import { unlessMissing } from './client/api-error.ts';
import type { Api } from './client/client.ts';
import type { RequestOptions } from './client/http.ts';

type Query = RequestOptions['query'];

/** The widgets' lookups, in one scheme's tables. A 404 is no result. */
export function createLookups(api: Api, profile: string): LookupPort {
  const one = <Reply>(path: string, query: Query): Promise<Reply | undefined> =>
    api.json<Reply>(`/lookup/${path}`, { query }).catch(unlessMissing);
  const list = async <Item>(path: string, query: Query): Promise<Item[]> =>
    (await one<Item[]>(path, query)) ?? [];
  return {
    search: (table, searchTerm) => list(`data/${table}`, { searchTerm, profile }),
    entry: (table, code) => one(`data/${table}/${encodeURIComponent(code)}`, { profile }),
    vehicleByRegistration: async (vrn) => {
      const [first] = await list<VehicleSpecification>('vehicles/vehicles/vrn', { vrn, profile });
      return first && { ...first, vrn };
    },
    makes: (year) => list('vehicles/makes', { year, profile }),
    models: (year, make) => list('vehicles/models', { year, make, profile }),
    vehicles: (year, make, model) => list('vehicles/vehicles', { year, make, model, profile }),
    searchAddresses: (text, container) => list('addresses', { service: 'GBR', text, container }),
    address: (id) => one(`address/${encodeURIComponent(id)}`, { service: 'GBR' }),
  };
}
