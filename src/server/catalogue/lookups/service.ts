import { findRow, searchTable, tableIn } from '#domain/lookups/index.ts';
import type { Product } from '#domain/product.ts';
import { listVehicles, matchRegistration } from '#domain/vehicles/index.ts';
import { vehicleQuestionOf } from '#domain/vehicles/vehicle-question.ts';
import { compactPlate, depreciate } from '#renderer/widgets/index.ts';
import type { LookupEntry, VehicleSpecification } from '#schemas/generated/answers.ts';
import type {
  AddressMatch,
  AddressSearchQuery,
  EntryParams,
  EntryQuery,
  RegistrationQuery,
  SearchQuery,
  VehiclesQuery,
} from '#schemas/generated/api.ts';
import type { Input, LookupTable } from '#schemas/generated/config.ts';
import { found, type Services, type Visit } from '#server/platform/index.ts';

const mostEntries = 20;

/** From the scheme that `profile` names, or else the brand's first that has one. */
function firstTable<Table>(
  { brand }: Visit,
  profile: string | undefined,
  tableOf: (product: Product) => Table | undefined,
): Table {
  const products = profile
    ? [found(brand.products.get(profile), 'scheme')]
    : [...brand.products.values()];
  return found(products.map(tableOf).find(Boolean), 'lookup table');
}

export function catalogueFor(
  visit: Visit,
  { profile }: EntryQuery,
): { input: Input; table: LookupTable } {
  return firstTable(visit, profile, vehicleQuestionOf);
}

export function listTrims(visit: Visit, query: VehiclesQuery): VehicleSpecification[] {
  const { input, table } = catalogueFor(visit, query);
  return listVehicles(table, query, visit.today).map((car) => depreciate(car, input, visit.today));
}

/** Someone may know a term in only one language, so the table's own texts are searched too. */
export function searchEntries(visit: Visit, name: string, query: SearchQuery): LookupEntry[] {
  const inLanguage = (language?: string): LookupTable =>
    firstTable(visit, query.profile, ({ tables }) => tableIn(tables, name, language));
  const translated = inLanguage(visit.language);
  const matches = [...new Set([translated, inLanguage()])].flatMap((table) =>
    searchTable(table, query.searchTerm, mostEntries),
  );
  return [...new Map(matches.map((entry) => [entry.code, entry])).values()]
    .slice(0, mostEntries)
    .map(({ code, text }) => ({ code, text: findRow(translated, code)?.text ?? text }));
}

export function getEntry(visit: Visit, params: EntryParams, { profile }: EntryQuery): LookupEntry {
  const table = firstTable(visit, profile, ({ tables }) =>
    tableIn(tables, params.table, visit.language),
  );
  // The other columns are for rating, and stay here.
  const { code, text } = found(findRow(table, params.entry), 'entry');
  return { code, text };
}

export async function findByRegistration(
  { providers }: Services,
  visit: Visit,
  query: RegistrationQuery,
): Promise<VehicleSpecification[]> {
  const { input, table } = catalogueFor(visit, query);
  const vrn = compactPlate(query.vrn);
  const car = await providers.vehicles.findByRegistration(vrn);
  if (!car) return [];
  return [{ ...depreciate(matchRegistration(table, car, visit.today), input, visit.today), vrn }];
}

export async function searchAddresses(
  { providers }: Services,
  { text = '', container }: AddressSearchQuery,
): Promise<AddressMatch[]> {
  if (!text.trim() && !container) return [];
  return providers.addresses.find({ text: text.trim(), container });
}
