import type { LookupPort } from '#renderer/react/index.ts';
import { unlessMissing } from './client/api-error.ts';
import type { Api } from './client/client.ts';

const none = (error: unknown): never[] => unlessMissing(error) ?? [];
const service = 'GBR';

/** The widgets' lookups, in one scheme's tables. A 404 is no result. */
export function createLookups({ get }: Api, profile: string): LookupPort {
  return {
    search: (table, searchTerm) =>
      get('/api/lookup/data/{table}', { path: { table }, query: { searchTerm, profile } }).catch(
        none,
      ),
    entry: (table, entry) =>
      get('/api/lookup/data/{table}/{entry}', { path: { table, entry }, query: { profile } }).catch(
        unlessMissing,
      ),
    vehicleByRegistration: async (vrn) => {
      const [first] = await get('/api/lookup/vehicles/vehicles/vrn', {
        query: { vrn, profile },
      }).catch(none);
      return first && { ...first, vrn };
    },
    makes: (year) => get('/api/lookup/vehicles/makes', { query: { year, profile } }).catch(none),
    models: (year, make) =>
      get('/api/lookup/vehicles/models', { query: { year, make, profile } }).catch(none),
    vehicles: (year, make, model) =>
      get('/api/lookup/vehicles/vehicles', { query: { year, make, model, profile } }).catch(none),
    searchAddresses: (text, container) =>
      get('/api/lookup/addresses', { query: { service, text, container } }).catch(none),
    address: (id) =>
      get('/api/lookup/address/{id}', { path: { id }, query: { service } }).catch(unlessMissing),
  };
}
