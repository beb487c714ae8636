import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { withValueAt } from '#foundation/data.ts';
import { emptyFolder, scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { contentHash } from './hash.ts';
import { formatFindings, inspectConfiguration, loadConfiguration } from './load.ts';
import { packagePath } from './package-root.ts';
import { readerWith, rememberingParser } from './source/contents.ts';

const shipped = packagePath('product-config');
const jsonFiles = readdirSync(shipped, { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.json'),
);

async function productIn(root, id = 'halden') {
  const { configuration, findings } = await loadConfiguration(root);
  expect(formatFindings(findings)).toBe('');
  return configuration!.brands.find((brand) => brand.id === id)!.products.get('subscription')!;
}

describe('the shipped configuration', () => {
  test('has no finding, and compiles to plain JSON with no trace of layering', async () => {
    const { definition } = await productIn(shipped);
    expect(definition.sections.map(({ id }) => id)).toEqual([
      'before-we-begin',
      'your-car',
      'about-you',
      'additional-drivers',
      'contact-details',
      'your-cover',
      'start-date',
    ]);
    expect(definition.forms.map(({ id }) => id)).toContain('expired-quote');
    expect(JSON.stringify(definition)).not.toMatch(/"(from|\$schema|remove|before|after)":/);
    expect(JSON.parse(JSON.stringify(definition))).toStrictEqual(definition);
  });

  test('names, in every file, a schema that the file fits', () => {
    const ajv = new Ajv({ allowUnionTypes: true, validateFormats: false });
    for (const path of jsonFiles) {
      const data = parse(readFileSync(join(shipped, path), 'utf8'));
      const schema = resolve(shipped, dirname(path), data.$schema);
      if (!ajv.getSchema(schema)) ajv.addSchema(JSON.parse(readFileSync(schema, 'utf8')), schema);
      expect(ajv.validate(schema, data) || ajv.errors, path).toBe(true);
    }
    expect(jsonFiles.length).toBeGreaterThan(20);
  });

  test('is never a crash, whichever value of whichever file is replaced', async () => {
    const folder = scratchConfiguration();
    const pathsIn = (value) =>
      Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((path) => [key, ...path]),
      ]);
    const junk = [
      undefined,
      null,
      true,
      0,
      -1.5,
      '',
      'x',
      'constructor',
      'about-you',
      [],
      [{}],
      {},
    ];
    const files = jsonFiles.filter((path) => /^(uk-motor|halden)\/(?!examples)/.test(path));
    const mutation = fc.asyncProperty(
      fc.constantFrom(...files),
      fc.noBias(fc.nat()),
      fc.constantFrom(...junk),
      async (file, pick, value) => {
        const text = folder.read(file);
        const paths = pathsIn(parse(text));
        folder.write(file, withValueAt(parse(text), paths[pick % paths.length], value) as object);
        const loading = loadConfiguration(folder.root).finally(() => folder.write(file, text));
        const { configuration, findings } = await loading;
        expect(!configuration).toBe(findings.some(({ severity }) => severity === 'error'));
      },
    );
    await fc.assert(mutation, { seed: 2, numRuns: 40 });
  }, 120_000);
});

test('an editor allows what a layer may say, and still catches a slip', () => {
  const schema = JSON.parse(
    readFileSync(packagePath('schemas/generated/editor/form.json'), 'utf8'),
  );
  const fits = new Ajv({ allowUnionTypes: true, validateFormats: false }).compile(schema);
  expect(
    fits({
      inputs: [
        { name: 'a', remove: true },
        { name: 'b', meta: null, after: 'a' },
      ],
    }),
  ).toBe(true);
  expect(fits({ inputs: [{ name: 'a', tpye: 'text' }] })).toBe(false);
  expect(fits({ inputs: [{ name: 'a', conditional: { equals: 1 } }] })).toBe(false);
});

describe('brands', () => {
  test('leave out a base, and inherit neither abstract nor default', async () => {
    const { configuration } = await loadConfiguration(scratchConfiguration().root);
    const brands = configuration!.brands.map(({ id, settings }) => [id, settings.default]);
    expect(brands).toEqual([
      ['halden', true],
      ['trial', undefined],
    ]);
  });

  test('can extend a shipped folder from anywhere', async () => {
    const folder = emptyFolder();
    folder.write('mine/brand.json', { extends: 'halden', name: 'Mine' });
    expect((await productIn(folder.root, 'mine')).definition.sections).toHaveLength(7);
  });

  test.each([
    ['an empty folder', () => emptyFolder().root, 'There is no brand here'],
    ['a folder that does not exist', () => join(emptyFolder().root, 'gone'), 'does not exist'],
    ["one brand's own folder", () => join(shipped, 'halden'), 'Give the folder above it'],
  ])('are not found in %s', async (_, folder, message) => {
    expect(await loadConfiguration(folder())).toEqual({
      findings: [expect.objectContaining({ message: expect.stringContaining(message) })],
    });
  });

  test('are refused when a link leads back up', async () => {
    const folder = scratchConfiguration();
    symlinkSync(join(folder.root, 'trial'), join(folder.root, 'trial/again'));
    const { findings } = await loadConfiguration(folder.root);
    expect(findings.map(({ rule }) => rule)).toContain('too-deep');
  });
});

describe('the hash', () => {
  test('is the SHA-256 of JSON with sorted keys', () => {
    const expected = createHash('sha256').update('{"a":[2,{"c":1,"d":0}],"b":1}').digest('hex');
    expect(contentHash({ b: 1, a: [2, { d: 0, c: 1 }] })).toBe(expected);
  });

  test.each([
    ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['comments and trailing commas', (text) => `/* a */ ${text.replace(/\n}/, ', // b\n}')}`],
  ])('is the same for files saved with %s', async (_, resave) => {
    const folder = scratchConfiguration();
    for (const path of jsonFiles.filter((each) => each.startsWith('uk-motor'))) {
      folder.write(path, resave(folder.read(path)));
    }
    expect((await productIn(folder.root)).hash).toBe((await productIn(shipped)).hash);
  });

  test('changes with one row of a table, and the other tables keep theirs', async () => {
    const folder = scratchConfiguration();
    folder.edit('uk-motor/lookups/industry.csv', 'Accountancy', 'Accounting');
    const [before, after] = [await productIn(shipped), await productIn(folder.root)];
    expect(after.hash).not.toBe(before.hash);
    expect(after.definition.tables.industry).not.toBe(before.definition.tables.industry);
    expect(after.definition.tables.area).toBe(before.definition.tables.area);
  });
});

test('a finding is written as its place, severity and rule, then its message', () => {
  const finding = { rule: 'unknown-input', severity: 'error', line: 88, column: 31 } as const;
  const text = formatFindings([
    { ...finding, file: resolve('product-config/a.json'), message: 'One.' },
    { ...finding, file: '/elsewhere/b.json', message: 'Two.' },
  ]);
  expect(text).toBe(
    'product-config/a.json:88:31  error  unknown-input\n  One.\n' +
      '/elsewhere/b.json:88:31  error  unknown-input\n  Two.',
  );
});

test('a folder that is read again redoes only the brands that a save touches', async () => {
  const { root, write } = scratchConfiguration();
  const reader = readerWith(rememberingParser());
  const brands = async () => (await inspectConfiguration(root, reader)).configuration!.brands;
  const [halden] = await brands();

  write('trial/wording/en/interface.json', { form: { close: 'Shut' } });
  const [same, trial] = await brands();
  expect(same).toBe(halden);
  expect(trial!.interfaceWording.en).toMatchObject({ form: { close: 'Shut' } });

  write('uk-motor/wording/en/interface.json', { form: { close: 'Hide' } });
  expect((await brands())[0]!.interfaceWording.en).toMatchObject({ form: { close: 'Hide' } });
});
