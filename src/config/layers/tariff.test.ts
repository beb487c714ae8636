import { expect, test } from 'vitest';
import { lines, tariff, testEachFault } from '#tests/config/plant-faults.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { loadConfiguration } from '../load.ts';

const main = (more) => [{ id: 'main', ...more }];

test("editions build on each other in date order, a brand's with its base's", async () => {
  const folder = scratchConfiguration();
  const rows = [{ when: { fact: 'youngestAge', min: 0 }, factor: 2 }];
  folder.write(`halden/${tariff}`, { editions: [{ from: '2027-06-01', taxPercent: 20 }] });
  folder.write(`trial/${tariff}`, {
    lines: main({ factors: [{ id: 'youngestDriver', rows }] }),
    editions: [
      { from: '2027-09-01', lines: main({ minimum: null, factors: [{ id: 'parking', add: 5 }] }) },
      { from: '2027-03-01', lines: main({ base: 1, factors: [{ id: 'usage', remove: true }] }) },
    ],
  });
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toEqual([]);
  const brand = configuration!.brands.find(({ id }) => id === 'trial')!;
  const { editions = [] } = brand.products.get('subscription')!.definition;
  const summaries = editions.map(
    ({
      from,
      tariff: {
        taxPercent,
        lines: [line],
      },
    }) => [from, taxPercent, line.base, line.minimum],
  );
  expect(summaries).toEqual([
    ['2027-03-01', 12, 1, 24_000],
    ['2027-06-01', 20, 1, 24_000],
    ['2027-09-01', 20, 1, undefined],
  ]);
  // A step's new source displaces the table or the rows that it had.
  const steps = editions[2].tariff.lines[0].factors!;
  expect(steps.filter(({ id }) => /youngest|parking|usage/.test(id))).toEqual([
    { id: 'youngestDriver', rows },
    { id: 'parking', add: 5 },
  ]);
});

test('"rows": null leaves only "otherwise", where the base keeps its rows in a table', async () => {
  const folder = scratchConfiguration();
  const factors = [{ id: 'experience', rows: null, otherwise: 2 }];
  folder.write(`trial/${tariff}`, { lines: main({ factors }) });
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toEqual([]);
  const brand = configuration!.brands.find(({ id }) => id === 'trial')!;
  const [line] = brand.products.get('subscription')!.definition.tariff.lines;
  expect(line.factors).toContainEqual({ id: 'experience', otherwise: 2 });
});

const edition = (keys) => `{ "editions": [{ "from": "2027-04-01", ${keys} }] }`;
const step = (keys) => `{ "id": "main", "factors": [{ "id": "extra", ${keys} }] }`;

testEachFault([
  ['invalid-value', tariff, '{ "editions": [{ "from": »"1/4/2027" }] }', 'the day that it starts'],
  ['unknown-key', tariff, edition('»"taxPercnt": 20'), 'mean "taxPercent"?'],
  ['unknown-fact', tariff, edition(`"lines": [${step('"add": { "fact": »"carValu" }')}]`), 'mean'],
  ['invalid-line', tariff, lines(step('"add": 100, "factor": »2')), 'two steps'],
]);
