import { describe, expect, test } from 'vitest';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { coverform } from '#tests/support/running/authoring-commands.ts';

/** Two folders in which only the brand `trial` differs. It begins at £1,200 a year for everybody. */
function versions() {
  const [before, after] = [scratchConfiguration(), scratchConfiguration()];
  const standard = JSON.parse(before.read('halden/examples/standard.json'));
  for (const folder of [before, after]) {
    folder.write('trial/tariffs/standard.json', flat(120_000));
    folder.write('trial/examples/sam.json', { ...standard, brand: 'trial' });
  }
  const run = (...flags: string[]) => coverform('diff', before.root, after.root, ...flags);
  const report = async (population: number) => {
    const { stdout, stderr } = await run('--format', 'json', '--population', String(population));
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  };
  return { before, after, run, report };
}

const flat = (base: number) => ({ lines: [{ id: 'main', base, factors: null }] });

describe('diff', () => {
  test('finds nothing between equal folders', async () => {
    expect(await versions().run()).toMatchObject({ code: 0, stdout: '  Nothing has changed.' });
  });

  test('says who is repriced and by how much, and a threshold fails the build', async () => {
    const { after, run } = versions();
    after.write('trial/tariffs/standard.json', flat(132_000));
    const { stdout, code } = await run(
      '--population',
      '0',
      '--format',
      'markdown',
      '--max-rise',
      '9.9',
    );
    expect(stdout).toContain('| sam | £1,200.00 | £1,320.00 | +£120.00 (+10%) |');
    expect(stdout).toContain('the largest rise in price is 10%, above --max-rise 9.9.');
    expect(stdout).toContain('base: 120000 → 132000');
    expect(code).toBe(1);
    expect((await run('--population', '0', '--max-rise', '10', '--max-fall', '0')).code).toBe(0);
  });

  test('generates customers on both sides of a new limit, the same ones each time', async () => {
    const { after, report } = versions();
    after.write('trial/underwriting.json', {
      referrals: [{ id: 'mileage', when: { input: 'annualMileage', above: 12_000 } }],
    });
    const first = await report(20);
    const [{ impact, examples }] = first.products;
    expect(impact.pricedBefore).toBeGreaterThanOrEqual(16);
    expect(impact.newlyReferred.causes).toEqual([
      { cause: 'mileage', count: impact.pricedBefore - impact.pricedAfter },
    ]);
    expect(impact.pricedAfter).toBeGreaterThan(1);
    expect(impact.repriced.count).toBe(0);
    // Sam drives 8,000 miles.
    expect(examples[0].after.status).toBe('QUOTE');
    expect(await report(20)).toEqual(first);
  });

  test('says who is asked more or newly invalid, and flags what customers may hold', async () => {
    const { after, report } = versions();
    const towbar = after.write(
      'trial/sections/your-car.json',
      `{ "inputs": [{ "name": "purchaseType", "schema": { "enum": ["New", "Used"] } },
        »{ "name": "towbar", "type": "yesNo", "validation": { "required": true } }] }`,
    );
    after.write('trial/wording/en/sections/your-car.json', {
      questions: { towbar: { label: 'Towbar?' } },
    });
    after.write(
      'trial/lookups/industry.csv',
      after.read('uk-motor/lookups/industry.csv').replace(/^ACCOUNTANCY.*\n/m, ''),
    );
    const { products, removals, changes } = await report(0);
    expect(products[0].examples[0]).toMatchObject({
      asked: ['your-car.towbar'],
      invalid: ['your-car.purchaseType', 'about-you.industry'].map((id) =>
        expect.stringContaining(id),
      ),
    });
    expect(removals).toMatchObject([
      { kind: 'option', from: 'your-car.purchaseType', values: ['ApprovedUsed'] },
      { kind: 'lookup code', from: 'industry', values: ['ACCOUNTANCY'] },
    ]);
    expect(changes).toContainEqual(
      expect.objectContaining({
        change: 'added',
        id: 'your-car.towbar',
        file: towbar.file,
        line: 2,
      }),
    );
  });

  test('flags a scheme and a cover that are no longer sold', async () => {
    const { before, run } = versions();
    before.write('gone/brand.json', { extends: 'halden', origin: 'https://gone.example' });
    before.write('trial/underwriting.json', { covers: [{ id: 'keys' }] });
    before.write('trial/wording/en/product.json', {
      covers: { keys: { title: 'Keys', summary: 'Keys' } },
    });
    const { stdout, code } = await run('--population', '0', '--max-removed', '0');
    expect(stdout).toContain('scheme subscription (gone/subscription)');
    expect(stdout).toContain('cover keys (trial/subscription)');
    expect(code).toBe(1);
  });

  test('makes a customer for a changed row among thousands, and names a row that it cannot reach', async () => {
    const { before, after, run } = versions();
    const sector = { capture: { input: 'address.postalCode' }, pattern: String.raw`^(\S+ \d)` };
    const factor = {
      table: 'sector',
      column: 'factor',
      match: { sector, age: { fact: 'youngestAge' } },
    };
    const rows = Array.from(
      { length: 900 },
      (_, at) => `LS${10 + Math.floor(at / 10)} ${at % 10}`,
    ).flatMap((code) => [`${code},,9,1`, `${code},10,39,1`, `${code},40,,1`]);
    const table = ['Sector,Age from,Age to,Factor', ...rows].join('\n');
    for (const folder of [before, after]) {
      folder.write('trial/tariffs/standard.json', {
        lines: [{ id: 'main', factors: [{ id: 'sector', factor }] }],
      });
      folder.write('trial/rates/sector.csv', table);
    }
    after.edit('trial/rates/sector.csv', 'LS17 4,40,,1', 'LS17 4,40,,1.2');
    after.edit('trial/rates/sector.csv', 'LS17 4,,9,1', 'LS17 4,,9,3');
    const { stdout, code } = await run(
      '--population',
      '10',
      '--max-rise',
      '15',
      '--format',
      'json',
    );
    const {
      products: [{ impact, coverage }],
      failures,
      changes,
    } = JSON.parse(stdout);
    expect(impact.pricedBefore).toBeGreaterThanOrEqual(8);
    expect(failures).toEqual([expect.stringMatching(/largest rise in price is (19\.9|20)/)]);
    expect(coverage).toEqual({
      changedRows: 2,
      missed: ['sector: sector LS17 4, age up to 9'],
      untried: 0,
    });
    expect(changes[0].details).toContain('sector LS17 4, age 40 or more: factor 1 → 1.2');
    expect(code).toBe(1);
  });

  test('fails when too few customers get a price to tell', async () => {
    const { before, after, run } = versions();
    const referrals = [{ id: 'mileage', when: { input: 'annualMileage', min: 0 } }];
    for (const folder of [before, after]) folder.write('trial/underwriting.json', { referrals });
    after.write('trial/tariffs/standard.json', flat(132_000));
    const { stdout, code } = await run('--population', '2');
    expect(stdout).toContain('0 of 3 customers got a price, which is too few to tell');
    expect(stdout).not.toContain('None is affected');
    expect(code).toBe(1);
  });

  test("reports a later edition's tax, fees and commission, and a document's new text", async () => {
    const { after, run } = versions();
    const fees = [{ id: 'setup', on: 'purchase', amount: 2500 }];
    const editions = [{ from: '2027-06-01', taxPercent: 20, commissionPercent: 10, fees }];
    after.write('trial/tariffs/standard.json', { ...flat(120_000), editions });
    const path = 'content/en/documents/policy-wording.liquid';
    after.write(
      `trial/${path}`,
      after.read(`uk-motor/${path}`).replace('you time', 'you <b>days</b>'),
    );
    const { stdout } = await run('--population', '1', '--format', 'html');
    const [now, later] = stdout
      .replace(/<\/?t[dh][^>]*>/g, ' ')
      .replace(/ +/g, ' ')
      .split('for terms that start from 2027-06-01');
    expect(now).toContain('None is affected.');
    expect(now).toContain('a document has changed, but wordingVersion is still');
    expect(later).toMatch(/Tax £[\d.]+ £[\d.]+ \+£[\d.]+ \(\+55\.\d+%\)/);
    expect(later).toMatch(/Net premium .* \(-6\.6\d%\).*Fees £0.00 £25.00 .*Commission £0.00 £1/);
    expect(later).toContain('give you <del>time</del> <ins>&lt;b&gt;days&lt;/b&gt;</ins> to put');
  });

  test('compares nothing with a broken folder, and refuses a wrong flag', async () => {
    const { after, run } = versions();
    after.write('trial/product.json', '{ "tariff": ');
    expect(await run()).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('syntax'),
    });
    expect((await run('--max-rise', 'lots')).stderr).toContain('Use a number');
    expect((await run('--today', '2027-02-30')).stderr).toContain('Use a day');
  });
});
