// Generated tariffs, priced by the engine and by a calculation that shares no code with it. That
// one works in hundredths, scans each table from the top, and never leaves whole numbers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '#renderer/engine/index.ts';
import { environmentOf, openProduct, visitor } from '../product.ts';
import { emptyDisclosure } from '../proposal/state/disclosure.ts';
import { rate } from './rate.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const hundredths = between(1, 400);
const rising = fc
  .uniqueArray(between(0, 60), { minLength: 1, maxLength: 6 })
  .map((all) => all.sort((a, b) => a - b));
const cells = fc.array(hundredths, { minLength: 14, maxLength: 14 });
const step = fc.record({
  form: fc.constantFrom('number', 'bands', 'curve', 'share', 'loading', 'rounded'),
  edges: rising,
  cells,
});
const edition = fc.record({
  base: between(1, 200_000),
  minimum: between(0, 50_000),
  tax: between(0, 2500),
});
const customer = fc.record({
  age: between(0, 62),
  use: fc.constantFrom('A', 'B'),
  day: between(10, 28),
});

const [age, use] = [{ input: 'age' }, { input: 'use' }];
const column = (heading: string, values: unknown[]) => ({ heading, cells: values });

/** The step as configuration, with its table if it has one. */
function written({ form, edges, cells: all }, id: string): [object, object[]?] {
  const values = all.map((each) => Number(`${each}e-2`));
  const [value, table] = [{ value: values[0] }, { table: id, column: 'factor' }];
  const sevenths = { divide: [{ multiply: [age, { value: 100 }, value] }, { value: 7 }] };
  if (form === 'number') return [{ factor: values[0] }];
  if (form === 'loading') return [{ add: sevenths }];
  if (form === 'rounded') return [{ add: { round: sevenths, to: 5, direction: 'up' } }];
  if (form === 'share') {
    const least = { largest: [{ subtract: [age, { value: 20 }] }, { value: 1 }] };
    return [{ factor: { add: [value, { divide: [{ value: 1 }, least] }] } }];
  }
  if (form === 'curve') {
    const columns = [column('Age', edges), column('Factor', values.slice(0, edges.length))];
    return [{ factor: { ...table, interpolate: { age } } }, columns];
  }
  const [from, to] = [
    [null, ...edges.map((edge) => edge + 1)],
    [...edges, null],
  ];
  return [
    { factor: { ...table, match: { age, use } } },
    [
      column('Age from', [...from, ...from]),
      column('Age to', [...to, ...to]),
      column('Use', [...from.map(() => 'A'), ...from.map(() => 'B')]),
      column('Factor', values.slice(0, 2 * from.length)),
    ],
  ];
}

/** What the step multiplies by or adds, as a top and a bottom. */
function byHand({ form, edges, cells: all }, who): ['times' | 'plus', number, number] {
  const below = edges.filter((edge) => edge < who.age).length;
  const least = Math.max(who.age - 20, 1);
  if (form === 'number') return ['times', all[0], 100];
  if (form === 'loading') return ['plus', who.age * all[0], 7];
  if (form === 'rounded') return ['plus', 5 * Math.ceil((who.age * all[0]) / 35), 1];
  if (form === 'share') return ['times', all[0] * least + 100, 100 * least];
  if (form === 'bands')
    return ['times', all[below + (who.use === 'B' ? edges.length + 1 : 0)], 100];
  if (below === 0 || below === edges.length) return ['times', all[Math.max(0, below - 1)], 100];
  const [left, right] = [who.age - edges[below - 1], edges[below] - who.age];
  return ['times', all[below - 1] * right + all[below] * left, 100 * (left + right)];
}

const nearest = (top: bigint, bottom: bigint) =>
  top / bottom + (2n * (top % bottom) >= bottom ? 1n : 0n);

function pricedByHand(steps, { base, minimum, tax }, who) {
  let [top, bottom] = [BigInt(base), 1n];
  for (const [how, ...parts] of steps.map((each) => byHand(each, who))) {
    const [over, under] = parts.map(BigInt);
    [top, bottom] = [how === 'times' ? top * over : top * under + over * bottom, bottom * under];
  }
  if (top < BigInt(minimum) * bottom) [top, bottom] = [BigInt(minimum), 1n];
  return [12n, 1n].map((payments) => {
    const price = nearest(top, bottom * payments);
    return [price, nearest(price * BigInt(tax), BigInt(10_000 + tax))].map(Number);
  });
}

function rated(
  tariff,
  { editions, rates = new Map(), referrals = [], facts = {} }: any,
  { day = 10, ...answers },
) {
  const definition: any = {
    sections: [
      {
        id: 'you',
        inputs: [
          { name: 'age', type: 'number' },
          { name: 'use', type: 'text' },
        ],
      },
    ],
    facts: { facts },
    formats: {},
    tariff,
    editions,
    settings: {
      paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'],
      policyTerm: 'P1Y',
      roles: { startDate: 'start' },
    },
    underwriting: { eligibility: [], referrals, endorsements: [], covers: [] },
  };
  const product = openProduct({ hash: '', definition, tables: new Map(), rates });
  const environment = environmentOf(product, { today: '2027-04-01', viewer: visitor });
  const disclosure = { ...emptyDisclosure, quote: { start: `2027-04-${day}` } };
  return rate(definition, evaluate(environment, { you: answers }), disclosure);
}

test('every price and its tax agree to the penny', () => {
  const parts = [
    fc.array(step, { maxLength: 6 }),
    fc.tuple(edition, edition, edition),
    customer,
  ] as const;
  fc.assert(
    fc.property(...parts, (steps, versions, who) => {
      const all = steps.map((each, at) => written(each, `s${at}`));
      const factors = all.map(([own], at) => ({ id: `s${at}`, ...own }));
      const rates = new Map(
        all.map(([, columns]: any, at) => [
          `s${at}`,
          { file: '', lines: columns?.[0].cells.map(() => 0), columns },
        ]),
      );
      const [first, ...later] = versions.map(({ tax, ...line }) => ({
        taxPercent: Number(`${tax}e-2`),
        lines: [{ id: 'main', ...line, factors }],
      }));
      const editions = later.map((tariff, at) => ({ from: `2027-04-${15 + 5 * at}`, tariff }));
      const { schedules } = rated(first, { editions, rates }, who);
      const inForce = versions[Number(who.day >= 15) + Number(who.day >= 20)];
      expect(schedules.map(({ lines: [main] }) => [main.totalPremium, main.taxAmount])).toEqual(
        pricedByHand(steps, inForce, who),
      );
    }),
    { seed: 15, numRuns: 2000 },
  );
});

const perYear = { divide: [{ value: 100 }, age] };
const noRow = { table: 'none', column: 'factor', match: { age } };
const testing = (fact: string) => ({ fact, above: 5 });

test.each([
  ['a factor divides by nought', { factor: perYear, otherwise: 1 }, {}],
  ['a fallback hides a division by nought', { add: { firstOf: [perYear, { value: 0 }] } }, {}],
  [
    'a row tests such a division',
    { rows: [{ when: testing('perYear'), factor: 2 }], otherwise: 1 },
    {},
  ],
  ['a rule tests one', { factor: 1 }, { referrals: [{ id: 'often', when: testing('perYear') }] }],
  [
    'a rule tests a table with no row',
    { factor: 1 },
    { referrals: [{ id: 'x', when: testing('noRow') }] },
  ],
  ['an amount needs a missing answer', { add: { add: [age, use] } }, {}],
  ['a factor comes to nought', { factor: age }, {}],
  ['the price is less than nothing', { add: -101 }, {}],
  ['the price is past all reason', { add: 1e12 }, {}],
])('the quote is referred when %s', (_why, own, more) => {
  const tariff = {
    taxPercent: 0,
    lines: [{ id: 'main', base: 100, factors: [{ id: 'a', ...own }] }],
  };
  expect(rated(tariff, { facts: { perYear, noRow }, ...more }, { age: 0 })).toMatchObject({
    referralReasons: ['unpriced'],
    schedules: [],
  });
});

test.each([
  [{ factor: noRow, otherwise: 2 }],
  [{ add: { cases: [{ when: { ...age, above: 0 }, then: perYear }], otherwise: { value: 100 } } }],
])('%j foresees that there is no value', (own) => {
  const tariff = {
    taxPercent: 0,
    lines: [{ id: 'main', base: 100, factors: [{ id: 'a', ...own }] }],
  };
  expect(rated(tariff, {}, { age: 0 }).schedules[1].lines[0].totalPremium).toBe(200);
});
