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
