import { findRow, searchTable } from '#domain/lookups/index.ts';
import type { Product } from '#domain/product.ts';
import { matchRegistration } from '#domain/vehicles/index.ts';
import { flatten } from '#renderer/engine/questionnaire.ts';
import { compactPlate } from '#renderer/widgets/registration/definition.ts';
import type { LookupEntry, VehicleSpecification } from '#schemas/generated/answers.ts';
import type {
  AddressMatch,
  AddressSearchQuery,
  EntryParams,
  EntryQuery,
  RegistrationQuery,
  SearchQuery,
} from '#schemas/generated/api.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { found } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import type { Services } from '../services.ts';

const mostEntries = 20;

/** From the scheme that `profile` names, or else the brand's first that has one. */
function firstTable(
  { brand }: Visit,
  profile: string | undefined,
  tableOf: (product: Product) => LookupTable | undefined,
): LookupTable {
  const products = profile
    ? [found(brand.products.get(profile), 'scheme')]
    : [...brand.products.values()];
  return found(products.map(tableOf).find(Boolean), 'lookup table');
}

/** The table that the scheme's vehicle question reads. */
export function catalogueFor(visit: Visit, { profile }: EntryQuery): LookupTable {
  return firstTable(visit, profile, ({ questionnaire, tables }) => {
    const question = questionnaire.sections
      .flatMap(flatten)
      .find(({ input }) => input.type === 'vehicle');
    return tables.get(question?.input.meta?.table ?? '');
  });
}

export function searchEntries(visit: Visit, name: string, query: SearchQuery): LookupEntry[] {
  const table = firstTable(visit, query.profile, ({ tables }) => tables.get(name));
  return searchTable(table, query.searchTerm, mostEntries);
}

export function getEntry(visit: Visit, params: EntryParams, { profile }: EntryQuery): LookupEntry {
  const table = firstTable(visit, profile, ({ tables }) => tables.get(params.table));
  // The other columns are for rating, and stay here.
  const { code, text } = found(findRow(table, params.entry), 'entry');
  return { code, text };
}

export async function findByRegistration(
  { providers }: Services,
  visit: Visit,
  query: RegistrationQuery,
): Promise<VehicleSpecification[]> {
  const catalogue = catalogueFor(visit, query);
  const vrn = compactPlate(query.vrn);
  const car = await providers.vehicles.findByRegistration(vrn);
  return car ? [{ ...matchRegistration(catalogue, car, visit.today), vrn }] : [];
}

export async function searchAddresses(
  { providers }: Services,
  { text = '', container }: AddressSearchQuery,
): Promise<AddressMatch[]> {
  if (!text.trim() && !container) return [];
  return providers.addresses.find({ text: text.trim(), container });
}
