import type { WidgetExamples } from '../example.ts';

export const vehicle: WidgetExamples = {
  fromLists: {
    input: { meta: { table: 'cars' } },
    wording: { label: 'Which car is it?' },
    answer: {
      specification: {
        vehicleCode: 'XC40-B4',
        year: 2023,
        make: 'Volvo',
        model: 'XC40',
        trim: 'B4',
        engineCapacity: 1950,
        enginePower: 197,
        rangeStartYear: 2020,
        insuranceGroup: 27,
      },
      regLookup: false,
    },
  },
};
