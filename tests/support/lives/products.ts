// The configuration that the lives are sold under. day-by-day.ts states the same prices in its own way.
import type { ConfigEdits } from '../config-folder.ts';
import { flatTariff } from '../flat-tariff.ts';
import { driveaway, mileageBands, monthsToSettle } from './day-by-day.ts';

/** The second leaves less to pay than a provider takes. */
export const promotions = [
  { id: 'welcome', code: 'TENTH', percent: 10, payments: 3 },
  { id: 'retailer', code: 'NEARLY', amount: 4980, payments: 4 },
];

const rows = mileageBands.map(({ above, price }) => ({
  when: { input: 'annualMileage', above },
  factor: price / 5000,
}));
const doubled = (id: string, when: object) => ({ id, rows: [{ when, factor: 2 }], otherwise: 1 });
const factors = [
  { id: 'miles', rows, otherwise: 1 },
  doubled('young', { fact: 'youngestAge', below: 25 }),
  // This fact is counted from `today`, so time alone would change it.
  doubled('settled', { fact: 'monthsWithCar', min: monthsToSettle }),
];
const subscription = flatTariff(factors, {
  paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'],
  promotions,
});
const [, ...addOns] = subscription['halden/tariffs/flat.json'].lines;

export const config: ConfigEdits = {
  ...subscription,
  'halden/tariffs/driveaway.json': {
    taxPercent: 12,
    lines: [{ id: 'main', base: driveaway.price }, ...addOns],
  },
  'halden/products/driveaway.json': {
    productUrlName: 'driveaway',
    kind: 'DRIVEAWAY',
    insurer: { id: 'brackwater', name: 'Brackwater Insurance Company Limited' },
    policyTerm: `P${driveaway.days}D`,
    tariff: 'driveaway',
    paymentSchedules: ['SINGLE_PAYMENT'],
    upsell: 'subscription',
    checkout: { methods: ['CARD'], statementDescriptor: 'HALDEN COVER' },
    policyNumberPrefix: 'HAD',
  },
  'halden/wording/en/product.json': (json) => {
    json.products.driveaway = { name: 'Driveaway', summary: 'Five days.', points: ['One payment'] };
  },
};
