import type { SandboxSample } from '#schemas/generated/api.ts';

export interface SampleStreet {
  postalCode: string;
  street: string;
  city: string;
  houses: number[];
  block?: { name: string; flats: number };
  office?: { company: string; department: string; number: number };
}

export const postcodeThatFails = 'ER1 1ER';

/** The streets, buildings and companies are invented, whatever really stands at these postcodes. */
export const sampleStreets: SampleStreet[] = [
  { postalCode: 'SW1A 1AA', street: 'Larkspur Row', city: 'London', houses: [1, 2, 3, 4, 10, 12] },
  { postalCode: 'M1 1AE', street: 'Spindle Street', city: 'Manchester', houses: [1, 3, 5, 7, 9] },
  { postalCode: 'EX4 4QJ', street: 'Orchard Lane', city: 'Exeter', houses: [1, 2, 3, 14, 15] },
  { postalCode: 'YO10 5DD', street: 'Orchard Lane', city: 'York', houses: [2, 4, 6, 8] },
  { postalCode: 'EH1 1YZ', street: 'Cooper’s Wynd', city: 'Edinburgh', houses: [1, 2, 5] },
  { postalCode: 'CF10 1EP', street: 'Heol y Felin', city: 'Cardiff', houses: [11, 12, 14] },
  { postalCode: 'BT1 5GS', street: 'Flax Quay', city: 'Belfast', houses: [20, 22, 24] },
  {
    postalCode: 'LS1 4AP',
    street: 'Dyers Wharf',
    city: 'Leeds',
    houses: [1, 2],
    block: { name: 'Teasel Court', flats: 6 },
  },
  {
    postalCode: 'BS1 6QF',
    street: 'Ropewalk Way',
    city: 'Bristol',
    houses: [3],
    office: { company: 'Quillon Instruments Ltd', department: 'Accounts', number: 5 },
  },
  { postalCode: 'JE2 3QA', street: 'Rue des Ormes', city: 'Jersey', houses: [1, 2] },
];

export const samplePostcodes: SandboxSample[] = [
  { value: 'SW1A 1AA', note: 'housesInLondon' },
  { value: 'M1 1AE', note: 'housesInManchester' },
  { value: 'EX4 4QJ', note: 'housesInExeter' },
  { value: 'EH1 1YZ', note: 'housesInEdinburgh' },
  { value: 'LS1 4AP', note: 'blockOfFlats' },
  { value: 'BS1 6QF', note: 'companyAddress' },
  { value: 'JE2 3QA', note: 'addressOutsideUk' },
  { value: 'Orchard Lane', note: 'streetSearch' },
  { value: 'ZE3 9ZZ', note: 'addressNotFound' },
  { value: postcodeThatFails, note: 'serviceDown' },
];
