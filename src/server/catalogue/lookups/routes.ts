import { listMakes, listModels } from '#domain/vehicles/index.ts';
import { found, listOf, shape, text, type Api, type Services } from '#server/platform/index.ts';
import {
  catalogueFor,
  findByRegistration,
  getEntry,
  listTrims,
  searchAddresses,
  searchEntries,
} from './service.ts';

const config = { access: 'session' } as const;

export function lookupRoutes(api: Api, services: Services): void {
  api.get(
    '/lookup/data/:table',
    {
      config,
      schema: {
        summary: 'Search a table, best match first',
        params: shape('TableParams'),
        querystring: shape('SearchQuery'),
        response: { 200: listOf(shape('LookupEntry')) },
      },
    },
    ({ visit, params, query }) => searchEntries(visit, params.table, query),
  );

  api.get(
    '/lookup/data/:table/:entry',
    {
      config,
      schema: {
        summary: 'Read one entry by its code',
        params: shape('EntryParams'),
        querystring: shape('EntryQuery'),
        response: { 200: shape('LookupEntry') },
      },
    },
    ({ visit, params, query }) => getEntry(visit, params, query),
  );

  api.get(
    '/lookup/vehicles/vehicles/vrn',
    {
      config: { ...config, rate: 'registrations' },
      schema: {
        summary: 'Find the car with a registration: a list of one, or none',
        querystring: shape('RegistrationQuery'),
        response: { 200: listOf(shape('VehicleSpecification')) },
      },
    },
    ({ visit, query }) => findByRegistration(services, visit, query),
  );

  api.get(
    '/lookup/vehicles/makes',
    {
      config,
      schema: {
        summary: 'List makes',
        querystring: shape('MakesQuery'),
        response: { 200: listOf(text) },
      },
    },
    ({ visit, query }) => listMakes(catalogueFor(visit, query).table, query, visit.today),
  );

  api.get(
    '/lookup/vehicles/models',
    {
      config,
      schema: {
        summary: 'List the models of a make',
        querystring: shape('ModelsQuery'),
        response: { 200: listOf(text) },
      },
    },
    ({ visit, query }) => listModels(catalogueFor(visit, query).table, query, visit.today),
  );

  api.get(
    '/lookup/vehicles/vehicles',
    {
      config,
      schema: {
        summary: 'List a model with no trim, and then its trims',
        querystring: shape('VehiclesQuery'),
        response: { 200: listOf(shape('VehicleSpecification')) },
      },
    },
    ({ visit, query }) => listTrims(visit, query),
  );

  api.get(
    '/lookup/addresses',
    {
      config: { ...config, rate: 'addressSearches' },
      schema: {
        summary: 'Search for addresses, or open a container of them',
        querystring: shape('AddressSearchQuery'),
        response: { 200: listOf(shape('AddressMatch')) },
      },
    },
    ({ query }) => searchAddresses(services, query),
  );

  api.get(
    '/lookup/address/:id',
    {
      config: { ...config, rate: 'addresses' },
      schema: {
        summary: 'Read a whole address',
        params: shape('AddressParams'),
        querystring: shape('AddressQuery'),
        response: { 200: shape('Address') },
      },
    },
    async ({ params }) => found(await services.providers.addresses.retrieve(params.id), 'address'),
  );
}
