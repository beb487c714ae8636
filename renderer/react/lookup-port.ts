import type { Address, LookupEntry, VehicleSpecification } from '#schemas/generated/answers.ts';
import type { AddressMatch } from '#schemas/generated/api.ts';

/** How widgets reach the outside. Nothing found is `undefined` or `[]`; a failure rejects. */
export interface LookupPort {
  search(table: string, searchTerm: string): Promise<LookupEntry[]>;
  entry(table: string, code: string): Promise<LookupEntry | undefined>;
  vehicleByRegistration(vrn: string): Promise<VehicleSpecification | undefined>;
  makes(year: number): Promise<string[]>;
  models(year: number, make: string): Promise<string[]>;
  vehicles(year: number, make: string, model: string): Promise<VehicleSpecification[]>;
  searchAddresses(text: string, container?: string): Promise<AddressMatch[]>;
  address(id: string): Promise<Address | undefined>;
}
