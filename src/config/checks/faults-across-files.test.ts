import { describe, expect, test } from 'vitest';
import { car, expectOnly, fact, inputs, labelled, when, you } from '#tests/config/plant-faults.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { loadConfiguration } from '../load.ts';

describe('faults that take more than one file', () => {
  test('a name that two sections have must say which is meant', async () => {
    const folder = labelled();
    folder.write(`trial/${you}`, inputs('{ "name": "legalOwner", "from": "your-car" }'));
    const at = folder.write(
      'trial/sections/your-cover.json',
      when('{ "input": »"legalOwner", "equals": "Other" }'),
    );
    await expectOnly(folder, { ...at, rule: 'ambiguous-input' });
  });

  test('a fact is checked in the scope that uses it, and not only at the top', async () => {
    const folder = labelled();
    const at = folder.write(
      'trial/facts.json',
      `{ "facts": {
      "kin": { "input": »"relationshipToInsured" },
      "fine": { "count": "additional-drivers", "where": { "fact": "kin", "equals": "Other" } },
      "faulty": { "count": "drivers", "where": { "fact": "kin", "equals": "Other" } } } }`,
    );
    await expectOnly(folder, { ...at, rule: 'unknown-input' });
    folder.edit('trial/facts.json', '"count": "drivers"', '"count": "additional-drivers"');
    expect((await loadConfiguration(folder.root)).findings).toEqual([]);
  });

  test('a condition on a fact that needs its own answer is a cycle', async () => {
    const folder = labelled();
    const at = folder.write('trial/facts.json', fact('{ "input": »"extra" }'));
    folder.write(`trial/${car}`, when('{ "fact": "trial", "answered": false }'));
    await expectOnly(folder, { ...at, rule: 'cycle' });
  });

  test('two folders that extend each other are one finding', async () => {
    const folder = scratchConfiguration();
    const at = folder.write('a/brand.json', '{ "extends": »"b" }');
    folder.write('b/brand.json', { extends: 'a' });
    await expectOnly(folder, {
      ...at,
      rule: 'cycle',
      message: expect.stringContaining('a → b → a'),
    });
  });

  test('a tariff needs a main line', async () => {
    const folder = scratchConfiguration();
    const covers = ['legal_expenses', 'ncb_protection', 'excess_assist'];
    const entries = JSON.stringify(covers.map((id) => ({ id, base: 100 })));
    const at = folder.write(
      'trial/tariffs/lean.json',
      `{ "taxPercent": 12, "lines": »${entries} }`,
    );
    folder.write('trial/product.json', { tariff: 'lean' });
    await expectOnly(folder, { ...at, rule: 'missing-line' });
  });

  test('an input of a section needs a disclosure kind', async () => {
    const folder = scratchConfiguration();
    const at = folder.write(
      'trial/sections/pets.json',
      inputs('{ "name": »"dog", "type": "yesNo" }'),
    );
    folder.write('trial/wording/en/sections/pets.json', {
      title: 'Pets',
      questions: { dog: { label: 'Dog?' } },
    });
    folder.write('trial/product.json', { disclosures: [{ id: 'pets' }] });
    await expectOnly(folder, { ...at, rule: 'missing-change' });
  });

  test('a second scheme needs a URL name and words of its own', async () => {
    const folder = scratchConfiguration();
    const text = folder.read('halden/products/subscription.json');
    const at = folder.write('trial/products/twin.json', text.replace('"productUrlName": ', '$&»'));
    await expectOnly(
      folder,
      { file: at.file, line: 1, rule: 'missing-wording' },
      { ...at, rule: 'duplicate-url-name' },
    );
  });

  test('a fault in the base is reported once, however many brands and sections inherit it', async () => {
    const folder = scratchConfiguration();
    const at = folder.edit(
      `uk-motor/${you}`,
      '"input": "employmentStatus"',
      '"input": »"employmentStatu"',
    );
    await expectOnly(folder, { ...at, rule: 'unknown-input' });
  });

  test('an emptied base file is one finding, though much refers to what it held', async () => {
    const folder = scratchConfiguration();
    const at = folder.write(`uk-motor/${you}`, '');
    await expectOnly(folder, { ...at, rule: 'syntax' });
  });

  test('a base file that does not parse is one finding, and hides none elsewhere', async () => {
    const folder = scratchConfiguration();
    const colour = folder.edit('halden/brand.json', /"primary": "#\w+"/, '"primary": »"teal"');
    const table = folder.edit('uk-motor/facts.json', '"table": "area"', '"table": »"aera"');
    const comma = folder.edit(`uk-motor/${you}`, /,(\s+)"inputs"/, '$1»"inputs"');
    await expectOnly(
      folder,
      { ...colour, rule: 'invalid-value' },
      { ...table, rule: 'unknown-table' },
      { ...comma, rule: 'syntax' },
    );
  });
});

test.each([
  [
    'unknown-column',
    'facts.json',
    fact('{ "lookup": { "value": "AB" }, "table": "area", "column": »"flood", "otherwise": 1 }'),
    '"flood"',
  ],
  ['unknown-file', 'section/your-car.json', '{}', 'Did you mean "sections/your-car.json"?'],
])('%s in %s is only a warning', async (rule, file, text, words) => {
  const folder = scratchConfiguration();
  const at = folder.write(`trial/${file}`, text);
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toEqual([
    { ...at, rule, severity: 'warning', message: expect.stringContaining(words) },
  ]);
  expect(configuration).toBeDefined();
});
