import type { Sample } from '../sample.ts';

export interface SampleCar {
  make: string;
  model: string;
  fuelType: string;
  primaryColour: string;
  registered: string;
  engineSize?: string;
  /** Too new for an MOT, which gives the reply its other shape. */
  untested?: true;
}

export const plateThatFails = 'ER50 RRR';

/** Invented: these plates say nothing of any real car that bears them. */
const register: (Sample & { car?: SampleCar })[] = [
  {
    value: 'AB12 CDE',
    note: 'samples.fullySpecifiedCar',
    car: {
      make: 'VOLVO',
      model: 'XC40 PLUS B4 MHEV AUTO',
      fuelType: 'Hybrid Electric (Clean)',
      primaryColour: 'Blue',
      registered: '2023-03-14',
      engineSize: '1969',
    },
  },
  {
    value: 'EV75 NEW',
    note: 'samples.newElectricCar',
    car: {
      make: 'VOLVO',
      model: 'EX30 CORE SINGLE MOTOR',
      fuelType: 'Electric',
      primaryColour: 'Yellow',
      registered: '2025-10-02',
      untested: true,
    },
  },
  {
    value: 'KM19 TRM',
    note: 'samples.carOfUnknownTrim',
    car: {
      make: 'VOLVO',
      model: 'XC40',
      fuelType: 'Diesel',
      primaryColour: 'Grey',
      registered: '2019-05-21',
      engineSize: '1969',
    },
  },
  {
    value: 'LK59 ASK',
    note: 'samples.carLackingDetails',
    car: {
      make: 'VOLVO',
      model: 'C70 SE D5',
      fuelType: 'Diesel',
      primaryColour: 'Silver',
      registered: '2009-09-18',
      engineSize: '2400',
    },
  },
  {
    value: 'G240 OLD',
    note: 'samples.oldCar',
    car: {
      make: 'VOLVO',
      model: '240 GL',
      fuelType: 'Petrol',
      primaryColour: 'Red',
      registered: '1989-08-07',
      engineSize: '2316',
    },
  },
  {
    value: 'FD68 FST',
    note: 'samples.carOfAnotherMake',
    car: {
      make: 'FORD',
      model: 'FIESTA TITANIUM',
      fuelType: 'Petrol',
      primaryColour: 'White',
      registered: '2018-11-05',
      engineSize: '998',
    },
  },
  {
    value: 'NG16 GRP',
    note: 'samples.carWithNoGroup',
    car: {
      make: 'VOLVO',
      model: 'V60 POLESTAR',
      fuelType: 'Petrol',
      primaryColour: 'Blue',
      registered: '2016-04-12',
      engineSize: '2953',
    },
  },
  { value: 'NF20 CAR', note: 'samples.carNotFound' },
  { value: plateThatFails, note: 'samples.serviceDown' },
];

export const samplePlates: Sample[] = register.map(({ value, note }) => ({ value, note }));

export function samePlate(a: string, b: string): boolean {
  return a.replaceAll(' ', '').toUpperCase() === b.replaceAll(' ', '').toUpperCase();
}

export function findSampleCar(plate: string): SampleCar | undefined {
  return register.find(({ value }) => samePlate(value, plate))?.car;
}
