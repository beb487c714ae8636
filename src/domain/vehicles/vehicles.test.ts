import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLookupTable } from '#config/tables/lookup-table.ts';
import {
  catalogueProblems,
  isSameModel,
  listMakes,
  listModels,
  listVehicles,
  matchRegistration,
  resolveVehicle,
} from './index.ts';

const today = '2027-03-01';
const header =
  'code,text,Make,Model,Trim,Range Start Year,Range End Year,primaryFuel,secondaryFuel,numberOfSeats,steering,insuranceGroup,value';
const tableOf = (rows: string) => readLookupTable(Buffer.from(`${header}\n${rows}`)).table;
const table = tableOf(`
PLUS,-,Volvo,V60,B4 Plus,2022,,Petrol,Electric,5,RHD,27,"£40,001.00"
PRO,-,Volvo,V60,B4 Plus Pro,2022,,Petrol,Electric,5,RHD,28,42000
D3,-,Volvo,V60,D3,2018,2022,Diesel,,5,rhd,31,30000
CC,-,Volvo,V60 Cross Country,B5,2019,2023,Petrol,,,,,
OLD,-,Volvo,240,GL,1974,1993,Petrol,,5,RHD,18,10000
SK,-,Škoda,Fabia,SE,2000,,Petrol,,5,RHD,4,18000
BM,-,BMW,3 Series,320d M Sport,2012,,Diesel,,5,RHD,31,40000
MB,-,Mercedes-Benz,A-Class,A 180 Sport,2012,,Petrol,,5,RHD,19,30000`);

test('makes and models are those of the year, in alphabetical order', () => {
  expect(listMakes(table, { year: 2022 }, today)).toEqual([
    'BMW',
    'Mercedes-Benz',
    'Škoda',
    'Volvo',
  ]);
  expect(listMakes(table, { year: 1993 }, today)).toEqual(['Volvo']);
  expect(listModels(table, { year: 2023, make: 'VOLVO' }, today)).toEqual([
    'V60',
    'V60 Cross Country',
  ]);
});

test('without a year, every model is listed', () => {
  expect(listModels(table, { make: 'Volvo' }, today)).toEqual(['240', 'V60', 'V60 Cross Country']);
});

test('a model still made is listed up to the present year', () => {
  expect(listModels(table, { year: 2027, make: 'Volvo' }, today)).toEqual(['V60']);
  expect(listModels(table, { year: 2028, make: 'Volvo' }, today)).toEqual([]);
});

test('the model comes first, with what its trims agree on, their highest group and no value', () => {
  const [model, ...trims] = listVehicles(table, { year: 2022, make: 'Volvo', model: 'V60' }, today);
  expect(model).toEqual({
    vehicleCode: 'MODEL:VOLVO:V60',
    year: 2022,
    make: 'Volvo',
    model: 'V60',
    numberOfSeats: 5,
    steering: 'RHD',
    imported: false,
    insuranceGroup: 31,
  });
  expect(trims.map(({ trim }) => trim)).toEqual(['B4 Plus', 'B4 Plus Pro', 'D3']);
});

test('only the trims of that year count towards the model', () => {
  expect(resolveVehicle(table, 'MODEL:VOLVO:V60', 2023, today)).toMatchObject({
    primaryFuel: 'Petrol',
    insuranceGroup: 28,
    rangeStartYear: 2022,
  });
});

test.each([
  ['PLUS', 2021],
  ['PLUS', 2028],
  ['PLUS', 2022.5],
  ['D3', 2023],
  ['MODEL:VOLVO:V60', 2017],
  ['', 2022],
])('"%s" of %d is no car', (code, year) => {
  expect(resolveVehicle(table, code, year, today)).toBeUndefined();
});

test.each([
  ['VOLVO', 'V60 PLUS B4 MHEV AUTO', 'Hybrid Electric (Clean)', 'PLUS'],
  ['VOLVO', 'V60 B4 PLUS PRO', 'Petrol', 'PRO'],
  ['VOLVO', 'V60 PRO', undefined, 'PRO'],
  ['VOLVO', 'V 60', 'Diesel', 'D3'],
  ['VOLVO', 'V60', 'Petrol', 'MODEL:VOLVO:V60'],
  ['VOLVO', 'V60 D4 INSCRIPTION', 'Diesel', 'MODEL:VOLVO:V60'],
  ['VOLVO', 'V60 CROSS COUNTRY B5', 'Petrol', 'CC'],
  ['VOLVO', 'V600', 'Petrol', ''],
  ['VOLVO', '240 GL', 'Petrol', ''],
  ['SKODA', 'SKODA FABIA', 'Petrol', 'SK'],
  ['BMW', '320D M SPORT AUTO', 'Diesel', 'BM'],
  ['MERCEDES', 'A 180 SPORT', 'Petrol', 'MB'],
])('a 2022 %s %s (%s) is "%s"', (make, model, fuel, code) => {
  expect(matchRegistration(table, { make, model, year: 2022, fuel }, today).vehicleCode).toBe(code);
});

test('a car that the catalogue lacks keeps its make, model and year, and has no group', () => {
  const car = { make: 'MORGAN', model: 'PLUS FOUR', year: 2021 };
  expect(matchRegistration(table, { ...car, fuel: 'Petrol' }, today)).toEqual({
    vehicleCode: '',
    ...car,
  });
});

test.each([
  ['VOLVO', 'V60 B4 PLUS', 2022, true],
  ['VOLVO', 'V60 D5 SE', 2012, true],
  ['VOLVO', 'V60 CROSS COUNTRY B5', 2022, false],
  ['VOLVO', 'XC90', 2022, false],
  ['SKODA', 'FABIA', 2022, false],
  ['LOTUS', 'V60', 2022, false],
])('a %s %s of %i is a Volvo V60: %s', (make, model, year, isSame) => {
  const found = matchRegistration(table, { make, model, year }, today);
  expect(isSameModel(found, { make: 'Volvo', model: 'V60' })).toBe(isSame);
});

test('dates, the engine label and importing follow from other columns unless given', () => {
  const csv = `code,text,make,model,trim,rangeStartYear,rangeEndYear,engineCapacity,engineLabel,steering,imported
A,-,Volvo,V60,A,2018,2022,1969,,LHD,
B,-,Volvo,V60,B,2018,,1969,2.0 Twin Engine,RHD,Yes
C,-,Volvo,V60,C,2018,,,,RHD,perhaps`;
  const cars = readLookupTable(Buffer.from(csv)).table;
  expect(resolveVehicle(cars, 'A', 2020, today)).toMatchObject({
    startDate: '2018-01-01',
    endDate: '2022-12-31',
    engineLabel: '2.0L',
    imported: true,
  });
  const current = resolveVehicle(cars, 'B', 2020, today);
  expect(current).toMatchObject({ engineLabel: '2.0 Twin Engine', imported: true });
  expect(current).not.toHaveProperty('endDate');
  expect(resolveVehicle(cars, 'MODEL:VOLVO:V60', 2020, today)).not.toHaveProperty('startDate');
  expect(catalogueProblems(cars)).toMatchObject([{ code: 'C' }]);
});

test('a row that cannot be read is left out and explained', () => {
  const faulty = tableOf('A,-,Volvo,V60,,2022,2020,,,5,right,27,36.500');
  expect(listMakes(faulty, { year: 2022 }, today)).toEqual([]);
  expect(catalogueProblems(faulty).map(({ message }) => message)).toEqual([
    'trim is empty.',
    'value is "36.500", which is not a whole number.',
    'steering is "RIGHT". Write RHD or LHD, or leave it empty.',
    'rangeEndYear is before rangeStartYear.',
  ]);
});

test('in the starter catalogue, whatever is listed resolves to itself and is told apart by trim', () => {
  const starter = readLookupTable(
    readFileSync('product-config/uk-motor/lookups/vehicle.csv'),
  ).table;
  expect(catalogueProblems(starter)).toEqual([]);
  expect(resolveVehicle(starter, 'AUDI-A1-25-TFSI-SPORT', 2020, today)).toMatchObject({
    driveTrain: 'FWD',
    aspirationType: 'Turbocharged',
    grossWeight: expect.any(Number),
  });

  const lists = [1990, 2010, 2018, 2022, 2027].flatMap((year) =>
    listMakes(starter, { year }, today).flatMap((make) =>
      listModels(starter, { year, make }, today).map((model) =>
        listVehicles(starter, { year, make, model }, today),
      ),
    ),
  );
  expect(lists.length).toBeGreaterThan(500);
  for (const cars of lists) {
    expect(cars.map((car) => resolveVehicle(starter, car.vehicleCode, car.year, today))).toEqual(
      cars,
    );
    expect(new Set(cars.map(({ trim }) => trim)).size).toBe(cars.length);
  }
});
