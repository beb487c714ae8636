import type { WidgetExamples } from '../example.ts';

export const address: WidgetExamples = {
  editable: {
    input: { meta: { override: true } },
    wording: { label: 'Where do you live?' },
    answer: {
      line1: '12 Alder Row',
      city: 'Manchester',
      postalCode: 'M1 1AE',
      countryName: 'United Kingdom',
      countryIso2: 'GB',
      countryIso3: 'GBR',
      label: '12 Alder Row, Manchester, M1 1AE',
    },
  },
};
