import type { SandboxSample } from '#schemas/generated/api.ts';
import type { SamplePlate } from '#schemas/generated/config.ts';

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
const register: (SandboxSample & { car?: SampleCar })[] = [
  {
    value: 'AB12 CDE',
    note: 'fullySpecifiedCar',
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
    note: 'newElectricCar',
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
    note: 'carOfUnknownTrim',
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
    note: 'carLackingDetails',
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
    note: 'oldCar',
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
    note: 'carOfAnotherMake',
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
    note: 'carWithNoGroup',
    car: {
      make: 'VOLVO',
      model: 'V60 POLESTAR',
      fuelType: 'Petrol',
      primaryColour: 'Blue',
      registered: '2016-04-12',
      engineSize: '2953',
    },
  },
  { value: 'NF20 CAR', note: 'carNotFound' },
  { value: plateThatFails, note: 'serviceDown' },
];

/** A brand's own take the place of the cars, which it may not insure. */
export function samplePlates(own?: readonly SamplePlate[]): SandboxSample[] {
  if (!own) return register.map(({ value, note }) => ({ value, note }));
  return [
    ...own.map(({ plate, year, make, model }) => ({
      value: plate,
      note: 'vehicle',
      name: `${year} ${make} ${model}`,
    })),
    { value: plateThatFails, note: 'serviceDown' },
  ];
}

export function samePlate(a: string, b: string): boolean {
  return a.replaceAll(' ', '').toUpperCase() === b.replaceAll(' ', '').toUpperCase();
}

export function findSampleCar(
  plate: string,
  own: readonly SamplePlate[] = [],
): SampleCar | undefined {
  const listed = own.find((each) => samePlate(each.plate, plate));
  if (!listed) return register.find(({ value }) => samePlate(value, plate))?.car;
  return {
    make: listed.make.toUpperCase(),
    model: listed.model.toUpperCase(),
    fuelType: listed.fuel,
    primaryColour: 'White',
    registered: `${listed.year}-03-01`,
  };
}
