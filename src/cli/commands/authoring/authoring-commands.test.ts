import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { coverform } from '#tests/support/running/authoring-commands.ts';

const standard = 'halden/examples/standard.json';
const shipped = (path = '') => packagePath('product-config', path);

async function findingsIn(root) {
  const { stdout, code } = await coverform('check', root, '--format', 'json');
  return { ...JSON.parse(stdout), code };
}

/** Halden at £1,344 a year for everybody: £112 a month, of which £12 is tax. */
function flatRate() {
  const folder = scratchConfiguration();
  folder.write('trial/tariffs/standard.json', {
    lines: [{ id: 'main', base: 134_400, factors: null }],
  });
  const sample = { ...JSON.parse(folder.read(standard)), brand: 'trial', expect: undefined };
  const example = (keys = '"description": "A"') =>
    folder.write(
      'trial/examples/a.json',
      `${JSON.stringify({ ...sample, description: undefined }).slice(0, -1)},\n${keys} }`,
    );
  return { ...folder, example };
}

describe('check', () => {
  test('passes the shipped configuration', async () => {
    const { stdout, code } = await coverform('check');
    expect(stdout).toMatch(/^0 errors, 0 warnings, [1-9]\d* examples run\.$/);
    expect(code).toBe(0);
  });

  test('writes a finding as text, JSON and SARIF, and exits with 1', async () => {
    const folder = scratchConfiguration();
    const at = folder.write('trial/product.json', '{\n  "tariff": »"standart" }');
    const message = '"standart" is not a file in tariffs/. Did you mean "standard"?';

    expect(await coverform('check', folder.root)).toMatchObject({
      code: 1,
      stdout: `${at.file}:2:13  error  unknown-tariff\n  ${message}\n\n1 error, 0 warnings, 0 examples run.`,
    });
    expect(await findingsIn(folder.root)).toEqual({
      code: 1,
      findings: [{ ...at, rule: 'unknown-tariff', severity: 'error', message }],
    });
    const sarif = JSON.parse((await coverform('check', folder.root, '--format', 'sarif')).stdout);
    const artifactLocation = { uri: pathToFileURL(at.file).href };
    const region = { startLine: 2, startColumn: 13 };
    expect(sarif.version).toBe('2.1.0');
    expect(sarif.runs[0].results).toEqual([
      {
        ruleId: 'unknown-tariff',
        level: 'error',
        message: { text: message },
        locations: [{ physicalLocation: { artifactLocation, region } }],
      },
    ]);
  });

  test('exits with 0 on warnings alone', async () => {
    const folder = scratchConfiguration();
    folder.write('trial/notes.json', {});
    expect(await findingsIn(folder.root)).toMatchObject({
      code: 0,
      findings: [{ severity: 'warning' }],
    });
  });

  test('takes a folder that does not exist as wrong usage', async () => {
    expect(await coverform('check', 'no-such-folder')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('no folder at no-such-folder'),
    });
  });

  test('takes a day that does not exist as wrong usage', async () => {
    expect(await coverform('check', '--today', '2027-02-30')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not 2027-02-30'),
    });
  });

  test('finds a missing help page, which does not stop a quote', async () => {
    const folder = scratchConfiguration();
    const at = folder.edit(
      'uk-motor/sections/your-car.json',
      '"helpLink": "usage"',
      '"helpLink": »"useage"',
    );
    expect(await findingsIn(folder.root)).toMatchObject({
      code: 1,
      findings: [{ ...at, rule: 'missing-help' }],
    });
    expect((await coverform('quote', shipped(standard), '--config', folder.root)).code).toBe(0);
  });

  test('finds a row of the vehicle catalogue that is not a car', async () => {
    const folder = scratchConfiguration();
    folder.write(
      'trial/lookups/vehicle.csv',
      'code,text,make,model,trim,rangeStartYear\nX1,X,A,B,C,soon',
    );
    expect((await findingsIn(folder.root)).findings).toMatchObject([
      { rule: 'invalid-table', message: expect.stringContaining('X1: rangeStartYear is "soon"') },
    ]);
  });

  test.each([
    ['"status": »"REFERRAL"', 'Expected "status" to be "REFERRAL", but got "QUOTE".'],
    [
      '"premium": { "totalPremium": »11199, "taxAmount": 1200 }',
      'Expected "totalPremium" to be 11199, but got 11200.',
    ],
    [
      '"endorsements": »["DRVEXC_YOUNG"]',
      'Expected "endorsements" to be ["DRVEXC_YOUNG"], but got [].',
    ],
    ['"referralReasons": »["make"]', 'Expected "referralReasons" to be ["make"], but got [].'],
    ['"errors": »["your-car.vrn"]', 'Expected "errors" to be ["your-car.vrn"], but got [].'],
  ])('reports an example that wrongly expects %s', async (expectation, message) => {
    const folder = flatRate();
    const at = folder.example(`"expect": { ${expectation} }`);
    expect(await findingsIn(folder.root)).toEqual({
      code: 1,
      findings: [{ ...at, rule: 'example-mismatch', severity: 'error', message }],
    });
  });

  test.each([
    ['unknown-brand', '"brand": "halden"', '"brand": »"haldon"'],
    ['unknown-scheme', '"scheme": "subscription"', '"scheme": »"annual"'],
    ['invalid-value', /"today": "[\d-]+"/, '"today": »"2027-02-30"'],
    ['unknown-key', '"expect":', '»"expected":'],
  ])('reports %s in an example', async (rule, from, to) => {
    const folder = scratchConfiguration();
    const at = folder.edit(standard, from, to);
    expect((await findingsIn(folder.root)).findings).toMatchObject([{ ...at, rule }]);
  });
});

describe('quote', () => {
  test('gives the price of one payment, as JSON and as text', async () => {
    const folder = flatRate();
    const args = ['quote', folder.example().file, '--config', folder.root];
    expect(JSON.parse((await coverform(...args, '--format', 'json')).stdout)).toEqual({
      status: 'QUOTE',
      errors: [],
      referralReasons: [],
      endorsements: [],
      premium: { totalPremium: 11_200, taxAmount: 1200 },
      working: { lines: [expect.objectContaining({ id: 'main' })] },
    });
    const { code, stdout } = await coverform(...args);
    expect(stdout).toMatch(
      /^Status {7}QUOTE\nPremium {6}£112.00 a payment, including £12.00 tax\n\nmain, for the whole term\n +base .*\.json:\d+/,
    );
    expect(code).toBe(0);
  });

  test("takes an example's promotion off, once it is activated", async () => {
    const folder = flatRate();
    const premiumWith = async (activationCode) => {
      const { file } = folder.example(
        `"promotion": ${JSON.stringify({ code: 'RETAILER', activationCode })}`,
      );
      const { stdout } = await coverform(
        'quote',
        file,
        '--config',
        folder.root,
        '--format',
        'json',
      );
      return JSON.parse(stdout).premium;
    };
    expect(await premiumWith('HALDEN-4827')).toEqual({
      totalPremium: 11_200,
      taxAmount: 1200,
      discountedAmount: 9700,
    });
    expect(await premiumWith('wrong')).toMatchObject({ discountedAmount: 11_200 });
  });

  test('exits with 0 on a referral', async () => {
    const { stdout, code } = await coverform('quote', shipped('halden/examples/referred.json'));
    expect(stdout).toMatch(/^Status +REFERRAL\nReferral +\w+: /);
    expect(code).toBe(0);
  });

  test('exits with 1 on an invalid answer, and names it', async () => {
    const { file } = scratchConfiguration().edit(
      standard,
      /"annualMileage": \d+/,
      '"annualMileage": 0',
    );
    const { stdout, code } = await coverform('quote', file, '--format', 'json');
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'INSUFFICIENT_ACCURACY',
      errors: [{ path: 'your-car.annualMileage', code: 'minimum' }],
      premium: null,
    });
    expect(code).toBe(1);
  });

  test('exits with 2 when it has no example to price', async () => {
    expect(await coverform('quote', join('no', 'such.json'))).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('It does not exist.'),
    });
  });
});
