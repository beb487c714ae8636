import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { temporaryFolder } from './resources.js';
import { interleaved, millisecondsOf } from './sampling.js';
import { factorAt, sector, sectorAt } from './tables.js';

const example = JSON.parse(readFileSync('product-config/halden/examples/standard.json', 'utf8'));
const base = 72_000;
const customerCount = 300;

const times = (length, valueAt) => Array.from({ length }, (_, index) => valueAt(index));

const bands = (length, first, width) =>
  times(length, (index) => [first + index * width, first + (index + 1) * width - 1]);

const codesIn = (table) =>
  readFileSync(`product-config/uk-motor/lookups/${table}.csv`, 'utf8').match(/^[A-Z][^,]*/gm);

const yearsBefore = (years) => `${Number(example.today.slice(0, 4)) - years}-01-15`;

/** A table whose key is an answer as it was given, or its code. */
function byAnswer(section, name, keys, toAnswer = (value) => value) {
  const give = (answers, value) => (answers[section][name] = toAnswer(value));
  return { name, keys, expression: { input: name }, give };
}

const coded = (code) => ({ code, text: code });

/** A key is a value or a band. `give` puts a value of it into a customer's answers. */
const tables = [
  {
    name: 'sector',
    keys: times(11_000, sectorAt),
    expression: sector,
    give: (answers, value) => (answers['about-you'].address.postalCode = `${value}AB`),
  },
  {
    name: 'age',
    keys: bands(35, 18, 2),
    expression: { fact: 'youngestAge' },
    give: (answers, years) => (answers['about-you'].dateOfBirth = yearsBefore(years)),
  },
  {
    name: 'licence',
    keys: bands(10, 0, 3),
    expression: { fact: 'leastLicenceYears' },
    give: (answers, years) => (answers['about-you'].drivingLicence.validFrom = yearsBefore(years)),
  },
  byAnswer('about-you', 'occupation', codesIn('occupation'), coded),
  byAnswer('about-you', 'industry', codesIn('industry'), coded),
  byAnswer('about-you', 'homeOwnership', ['Own', 'Rent', 'LivingWithFamily']),
  byAnswer('about-you', 'maritalStatus', ['Married', 'Single', 'Divorced', 'Widowed']),
  byAnswer('your-car', 'annualMileage', bands(50, 1, 1000)),
  byAnswer('your-car', 'purchaseType', ['New', 'ApprovedUsed', 'Used']),
  byAnswer('your-car', 'usage', ['SocialDomesticPleasure', 'BusinessClass1']),
  byAnswer('your-cover', 'noClaimsDiscount', times(10, Number)),
  byAnswer('your-cover', 'voluntaryExcess', [0, 100, 200, 300]),
].map((table, number) => ({
  ...table,
  rows: table.keys.map((key, index) => ({ key, factor: factorAt(index + 3 * number) })),
}));

/** Customers are spread evenly over every table, and over both ends of its bands. */
function customerAt(index) {
  const answers = structuredClone(example.answers);
  const values = tables.map(({ name, keys, give }, number) => {
    const spread = (index * Math.sqrt(number + 2.5)) % 1;
    const key = keys[Math.floor(spread * keys.length)];
    const value = Array.isArray(key) ? key[index % 2] : key;
    give(answers, value);
    return [name, value];
  });
  return { answers, keys: Object.fromEntries(values) };
}

/** The example's brand, with these tables as the whole of its price. */
function configuration() {
  const folder = temporaryFolder();
  for (const layer of ['uk-motor', example.brand]) {
    cpSync(join('product-config', layer), join(folder, layer), { recursive: true });
  }
  const factors = tables.map(({ name, rows, expression }, number) => {
    const header = Array.isArray(rows[0].key) ? 'Key from,Key to,Factor' : 'Key,Factor';
    const lines = [header, ...rows.map(({ key, factor }) => [key, factor].join())];
    const table = `factor-${number}`;
    writeFileSync(join(folder, `uk-motor/rates/${table}.csv`), lines.join('\n'));
    return { id: name, factor: { table, column: 'factor', match: { key: expression } } };
  });
  const file = join(folder, 'uk-motor/tariffs/standard.json');
  const tariff = JSON.parse(readFileSync(file, 'utf8'));
  tariff.lines[0] = { id: 'main', base, factors };
  writeFileSync(file, JSON.stringify(tariff));
  return folder;
}

async function builtPricer() {
  const options = { ssr: 'scripts/bench/pricer.js', outDir: 'dist/bench', target: 'node20' };
  await build({ configFile: false, logLevel: 'error', publicDir: false, build: options });
  const { ourPricer } = await import(join(process.cwd(), options.outDir, 'pricer.js'));
  return ourPricer(configuration(), example);
}

export async function rateTables() {
  const { zenPricer } = await import('./peers/zen.js');
  const [ours, zen] = [await builtPricer(), zenPricer(base, tables)];
  const customers = times(customerCount, customerAt);
  for (const { answers, keys } of customers) assert.equal(ours(answers), await zen(keys));

  const forEach = (priceAll) => async () => (await millisecondsOf(priceAll)) / customerCount;
  const { atOnce, ...result } = await interleaved(9, {
    ours: forEach(() => customers.map(({ answers }) => ours(answers))),
    baseline: forEach(async () => {
      for (const { keys } of customers) await zen(keys);
    }),
    // Its own threads then share the work among the cores.
    atOnce: forEach(() => Promise.all(customers.map(({ keys }) => zen(keys)))),
  });
  return { ...result, peers: { 'zen, all at once': atOnce } };
}
