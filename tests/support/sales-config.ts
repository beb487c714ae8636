import type { ConfigEdits } from './config-folder.ts';

/** Every quote costs £1,200.60 a year, which is £100.05 a month, so amounts can be worked by hand. */
export function flatPrice(settings: object = {}): ConfigEdits {
  return {
    'uk-motor/tariffs/standard.json': (json) => (json.lines[0] = { id: 'main', base: 120_060 }),
    'halden/products/subscription.json': (json) => Object.assign(json, settings),
  };
}

export const withChangeFee: ConfigEdits = {
  'halden/tariffs/standard.json': { fees: [{ id: 'change', on: 'adjustment', amount: 1500 }] },
};

/** Offers `annual`, at £1,080 in one payment, as the subscription's upgrade. */
export function withUpsell(annual: object = {}): ConfigEdits {
  const covers = ['legal_expenses', 'ncb_protection', 'excess_assist'];
  return {
    ...flatPrice({ upsell: 'annual' }),
    'halden/tariffs/annual.json': {
      taxPercent: 12,
      lines: [{ id: 'main', base: 108_000 }, ...covers.map((id) => ({ id, base: 2400 }))],
    },
    'halden/products/annual.json': {
      productUrlName: 'annual',
      kind: 'ANNUAL',
      insurer: { id: 'brackwater', name: 'Brackwater Insurance Company Limited' },
      tariff: 'annual',
      paymentSchedules: ['SINGLE_PAYMENT', 'MONTHLY'],
      checkout: { methods: ['CARD'], statementDescriptor: 'HALDEN COVER' },
      policyNumberPrefix: 'HAY',
      ...annual,
    },
    'halden/wording/en/product.json': (json) => {
      json.products.annual = {
        name: 'Annual car cover',
        summary: 'A whole year of cover, for less.',
        points: ['Your price is fixed for a year', 'Pay at once or monthly'],
      };
    },
  };
}

/** The upsell asks one question that the subscription does not. */
export const withInquisitiveUpsell: ConfigEdits = {
  ...withUpsell({ disclosures: [{ id: 'towing', before: 'start-date' }] }),
  'halden/sections/towing.json': {
    change: 'ASSET_DISCLOSURE',
    inputs: [{ name: 'towbar', type: 'yesNo', validation: { required: true } }],
  },
  'halden/wording/en/sections/towing.json': {
    title: 'Towing',
    questions: { towbar: { label: 'Does the car have a towbar?' } },
  },
};
