import { describe, expect, test } from 'vitest';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { loadConfiguration } from '../load.ts';

const car = 'sections/your-car.json';
const you = 'sections/about-you.json';
const tariff = 'tariffs/standard.json';

const inputs = (...entries) => `{\n  "inputs": [\n    ${entries.join(',\n    ')}\n  ]\n}`;
const asking = (keys) => inputs(`{ "name": "extra", ${keys} }`);
const when = (condition) => asking(`"type": "yesNo", "conditional": ${condition}`);
const fact = (expression) => `{ "facts": {\n  "trial": ${expression}\n} }`;
const lines = (line) => `{ "lines": [\n  ${line}\n] }`;
const brand = (keys) => `{ "extends": "halden", "origin": "https://trial.example",\n  ${keys} }`;

// Each fault is one file of the brand `trial`: its rule, file, text and a part of its message.
const faults = [
  ['syntax', car, '{\n  "change": "ASSET_DISCLOSURE"\n  »"inputs": []\n}', 'comma is missing'],
  ['syntax', car, '{ »“inputs”: [] }', 'straight double quotes'],
  ['syntax', car, '', 'is empty'],
  ['syntax', car, '\n»[]', 'one object'],
  ['duplicate-key', car, '{\n "inputs": [],\n »"inputs": [] }', 'already set on line 2'],
  ['too-deep', car, `{"a":${'['.repeat(63)}»${'['.repeat(50_000)}`, '64 levels'],
  ['too-large', car, `{}${' '.repeat(2 ** 21)}`, '2 MB'],
  ['invalid-table', 'lookups/industry.csv', 'code,text\nA,Art\n»A,Arms', 'already used'],
  ['unknown-base', 'brand.json', '{ "extends": »"haldn" }', 'Did you mean "halden"?'],
  ['cycle', 'brand.json', '{ "extends": »"trial" }', 'trial → trial'],
  ['unknown-entry', car, inputs('{ "name": »"usgae", "remove": true }'), 'mean "usage"?'],
  ['unknown-entry', car, asking('"type": "yesNo", "after": »"vrm"'), 'mean "vrn"?'],
  ['invalid-value', car, inputs('{ "name": "usage", "before": "vrn", "after": »"vrn" }'), 'together'],
  ['duplicate-name', car, inputs('{ "name": "usage" }', '{ "name": »"usage" }'), 'on line 3'],
  ['duplicate-name', 'forms/your-car.json', '{ "inputs": [] }', 'already the id of'],
  ['duplicate-name', car, asking('"type": "cascadingChoice", "meta": { "choices": [{ "id": "A", "choices": [{ "id": »"A" }] }] }'), 'tree'],
  ['invalid-value', car, '{ "id": »"my-car" }', "file's name"],

  ['unknown-key', car, asking('"type": "yesNo", »"conditonal": { "admin": true }'), 'mean "conditional"?'],
  ['unknown-key', car, asking('»"typ": "yesNo"'), 'mean "type"?'],
  ['unknown-key', car, asking('"type": "typeAhead", "meta": { »"tabel": "industry" }'), 'mean "table"?'],
  ['unknown-key', car, when('{ "any": [{ "not": { "input": "usage", »"equal": 1 } }] }'), 'mean "equals"?'],
  ['unknown-key', car, when('{ »"inptu": "usage", "equals": 1 }'), 'mean "input"?'],
  ['unknown-key', car, when('{ »"weekday": 1 }'), 'Start with "all"'],
  ['unknown-key', 'facts.json', fact('{ »"leest": { "fact": "age" }, "over": "drivers" }'), 'mean "least"?'],
  ['unknown-rule', car, asking('"type": "yesNo", "validation": { »"requried": true }'), 'mean "required"?'],
  ['unknown-widget', car, inputs('{ "name": "annualMileage", "type": »"numbr" }'), 'mean "number"?'],
  ['missing-key', car, inputs('»{ "name": "extra" }'), '"type" is missing'],
  ['missing-key', car, inputs('{ "name": "usage", "type": »null }'), '"type" is missing'],
  ['missing-key', 'facts.json', fact('»{ "sum": { "fact": "age" } }'), '"over" is missing'],
  ['invalid-value', car, asking('"type": "yesNo", "readOnly": »"yes"'), 'true or false, or an object'],
  ['invalid-value', car, when('{ "all": »[] }'), 'at least 1 entry'],
  ['invalid-value', car, '{ "change": »"ASSET" }', 'Use "ASSET_DISCLOSURE"'],
  ['invalid-value', car, asking('"type": "text", "validation": { "blacklist": »"(" }'), 'regular expression'],
  ['invalid-value', 'brand.json', brand('"theme": { "colors": { "primary": »"red" } }'), 'a colour'],
  ['invalid-value', 'brand.json', '{ "extends": "halden", "origin": »"https://a b" }', 'web address'],
  ['invalid-value', 'product.json', '{ "policyTerm": »"1 year" }', '"P1Y"'],
  ['invalid-value', 'wording/en/interface.json', '{ "form": { "yes": »1 } }', 'not 1'],

  ['invalid-schema', car, asking('"type": "number", "schema": { »"minimun": 1 }'), 'mean "minimum"?'],
  ['invalid-schema', car, asking('"type": "number", "schema": { "minimum": »"1" }'), 'a number, not "1"'],
  ['invalid-schema', car, asking('"type": "address", "schema": { "$ref": »"adress.json" }'), 'mean "address.json"?'],
  ['invalid-schema', car, asking('"type": "text", "schema": { "pattern": »"[" }'), 'regular expression'],
  ['invalid-schema', car, asking('"type": "choice", "schema": { »"enums": [1] }'), 'mean "enum"?'],
  ['missing-setting', car, asking('"type": »"typeAhead"'), 'needs "table"'],
  ['missing-setting', car, inputs('{ "name": »"extra", "type": "yesNo", "meta": { "change": "REQUEST_COVER_OPTION" } }'), '"coverCode"'],
  ['unused-setting', car, asking('"type": "yesNo", "meta": { »"mask": "99" }'), 'no use for "mask"'],
  ['missing-options', car, asking('"type": »"choice"'), '"enum"'],
  ['missing-inputs', car, asking('"type": »"loop"'), '"inputs"'],
  ['invalid-default', car, inputs('{ "name": "purchaseType", "default": »"used" }'), 'mean "Used"?'],
  ['invalid-default', car, inputs('{ "name": "annualMileage", "default": »0 }'), '"minimum"'],
  ['invalid-default', car, asking('"type": "yesNo", "default": »"no"'), '"invalid"'],
  ['answer-clash', 'sections/your-cover.json', inputs('{ "name": »"legalOwner", "type": "text" }'), 'on the asset'],

  ['unknown-input', car, when('{ "input": »"employmentStatu", "equals": "FT" }'), '"employmentStatu" is not an input. Did you mean "employmentStatus"?'],
  ['unknown-input', car, when('{ "input": »"address.postcode", "answered": true }'), 'mean "address.postalCode"?'],
  ['unknown-input', car, when('{ "input": »"licenceType", "answered": true }'), 'mean "drivingLicence.licenceType"?'],
  ['unknown-input', car, when('{ "input": »"drivingLicence", "answered": true }'), 'is a group'],
  ['unknown-input', car, when('{ "input": »"relationshipToInsured", "answered": true }'), 'each entry of "additional-drivers"'],
  ['unknown-input', car, asking('"type": "date", "validation": { "earliest": { "early": { "input": »"dateOfBrith" } } }'), 'mean "dateOfBirth"?'],
  ['unknown-input', car, inputs('{ "name": "vrn", "meta": { "finds": »"vehicel" } }'), 'mean "vehicle"?'],
  ['unknown-input', car, inputs('{ "name": »"industy", "from": "about-you" }'), 'mean "industry"?'],
  ['unknown-input', 'product.json', '{ "roles": { "email": »"emial" } }', 'mean "email"?'],
  ['unknown-input', 'facts.json', fact('{ "input": »"penaltyPoints" }'), 'each entry of'],
  ['wrong-widget', 'product.json', '{ "roles": { "address": »"phone" } }', 'needs "address"'],
  ['wrong-widget', car, inputs('{ "name": "vrn", "meta": { "finds": »"usage" } }'), 'only a vehicle'],
  ['unknown-section', car, when('{ "input": "usage", "section": »"your-cat", "equals": 1 }'), 'mean "your-car"?'],
  ['unknown-section', car, inputs('{ "name": "industry", "from": »"about-yuo" }'), 'mean "about-you"?'],
  ['unknown-section', 'product.json', '{ "disclosures": [{ "id": "about-you", "remove": true }, { "id": »"about-yuo" }] }', 'mean "about-you"?'],
  ['unknown-section', 'product.json', '{ "expiredProposal": »"start-date" }', 'outside the quote'],
  ['unknown-fact', car, when('{ "fact": »"carAeg", "min": 1 }'), 'mean "carAge"?'],
  ['unknown-list', 'facts.json', fact('{ "count": »"driver" }'), 'mean "drivers"?'],
  ['unknown-list', 'facts.json', '{ "lists": { "drivers": ["about-you", »"additional-driver"] } }', 'mean "additional-drivers"?'],
  ['unknown-table', you, inputs('{ "name": "industry", "meta": { "table": »"industries" } }'), 'mean "industry"?'],
  ['unknown-column', 'facts.json', fact('{ "lookup": { "value": "AB" }, "table": "area", "column": »"riskGrop" }'), 'mean "riskGroup"?'],
  ['unknown-cover', 'sections/your-cover.json', inputs('{ "name": "ncdProtection", "meta": { "coverCode": »"ncd_protection" } }'), 'mean "ncb_protection"?'],
  ['unknown-cover', tariff, lines('{ "id": »"windscreen", "base": 100 }'), 'optional cover'],
  ['unknown-tariff', 'product.json', '{ "tariff": »"standart" }', 'mean "standard"?'],
  ['unknown-line', tariff, lines('{ "id": "main", "base": null, "basedOn": »"legal_expenses" }'), 'an earlier line'],
  ['unknown-excess', 'underwriting.json', '{ "endorsements": [{ "id": "DRVEXC_YOUNG", "excess": { "category": »"fire_theft" } }] }', '"fire_and_theft"'],
  ['unknown-feature', car, when('{ "feature": »"multiquote" }'), 'mean "multiQuote"?'],
  ['unknown-scheme', car, when('{ "scheme": [»"subscriptoin"] }'), 'mean "subscription"?'],
  ['unknown-asset', 'brand.json', brand('"theme": { "logo": »"logo.png" }'), '"logo.svg"'],

  ['cycle', car, when('{ "input": »"extra", "equals": true }'), '"extra" depends on "extra"'],
  ['cycle', car, inputs('{ "name": "usage", "conditional": { "input": »"annualMileage", "min": 1 } }', '{ "name": "annualMileage", "conditional": { "input": "usage", "answered": true } }'), '"usage" depends on "annualMileage", which depends on "usage"'],
  ['cycle', you, inputs('{ "name": "declarations", "conditional": { "input": »"declarations.bankrupt", "equals": true } }'), 'never be worked out'],
  ['cycle', 'facts.json', '{ "facts": { "a": { "fact": »"b" }, "b": { "fact": "a" } } }', 'the fact "a" depends on the fact "b"'],
  ['cycle', car, inputs('{ "name": "usage", "from": »"your-car" }'), 'from itself'],
  ['tests-viewer', 'underwriting.json', '{ "referrals": [{ "id": "mileage", "when": { »"admin": false } }] }', '"admin"'],
  ['tests-viewer', 'facts.json', '{ "facts": { "carAge": { "count": "drivers", "where": { »"anonymous": true } } } }', '"anonymous"'],
  ['invalid-line', tariff, lines('{ "id": "legal_expenses", "basedOn": »"main" }'), 'both'],
  ['invalid-line', tariff, lines('{ "id": »"legal_expenses", "base": null }'), 'neither'],
  ['missing-line', 'underwriting.json', '{ "covers": [{ "id": »"windscreen", "optional": true }] }', 'no line'],
  ['missing-wording', car, inputs('{ "name": »"towbar", "type": "yesNo" }'), 'no "label"'],
  ['missing-wording', 'forms/survey.json', '{ "inputs": [] }', 'Add survey.json'],
  ['missing-wording', 'underwriting.json', '{ "referrals": [{ "id": »"old", "when": { "fact": "carAge", "min": 9 } }] }', 'under "referrals"'],
  ['unknown-key', 'wording/en/sections/your-car.json', '{ "questions": { "extra": { »"lable": "A" } } }', 'mean "label"?'],
  ['invalid-format', 'brand.json', brand('"formats": { "timeZone": »"Europe/Londn" }'), 'mean "Europe/London"?'],
  ['invalid-format', 'brand.json', brand('"formats": { "locale": »"en_GB" }'), '"en-GB"'],
  ['duplicate-default', 'brand.json', brand('"default": »true'), '"halden" is already'],
  ['duplicate-origin', 'brand.json', '{ "extends": "halden", "origin": »"http://LOCALHOST:3000" }', 'both at'],
];

function labelled() {
  const folder = scratchConfiguration();
  const words = { questions: { extra: { label: 'Extra' }, legalOwner: { label: 'Owner' } } };
  for (const section of [car, 'sections/your-cover.json']) {
    folder.write(`trial/wording/en/${section}`, words);
  }
  return folder;
}

async function expectOnly(folder, ...expected) {
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toMatchObject(expected.map((each) => ({ severity: 'error', ...each })));
  expect(configuration).toBeUndefined();
}

test.each(faults.map(([rule, file, text, words]) => ({ rule, file, text, words })))(
  '$rule in $file: $words',
  async ({ rule, file, text, words }) => {
    const folder = labelled();
    const at = folder.write(`trial/${file}`, text);
    await expectOnly(folder, { ...at, rule, message: expect.stringContaining(words) });
  },
);

describe('faults that take more than one file', () => {
  test('a name that two sections have must say which is meant', async () => {
    const folder = labelled();
    folder.write(`trial/${you}`, inputs('{ "name": "legalOwner", "from": "your-car" }'));
    const at = folder.write('trial/sections/your-cover.json', when('{ "input": »"legalOwner", "equals": "Other" }'));
    await expectOnly(folder, { ...at, rule: 'ambiguous-input' });
  });

  test('a fact is checked in the scope that uses it, and not only at the top', async () => {
    const folder = labelled();
    const at = folder.write('trial/facts.json', `{ "facts": {
      "kin": { "input": »"relationshipToInsured" },
      "fine": { "count": "additional-drivers", "where": { "fact": "kin", "equals": "Other" } },
      "faulty": { "count": "drivers", "where": { "fact": "kin", "equals": "Other" } } } }`);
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
    await expectOnly(folder, { ...at, rule: 'cycle', message: expect.stringContaining('a → b → a') });
  });

  test('a tariff needs a main line', async () => {
    const folder = scratchConfiguration();
    const covers = ['legal_expenses', 'ncb_protection', 'excess_assist'];
    const entries = JSON.stringify(covers.map((id) => ({ id, base: 100 })));
    const at = folder.write('trial/tariffs/lean.json', `{ "taxPercent": 12, "lines": »${entries} }`);
    folder.write('trial/product.json', { tariff: 'lean' });
    await expectOnly(folder, { ...at, rule: 'missing-line' });
  });

  test('an input of a section needs a disclosure kind', async () => {
    const folder = scratchConfiguration();
    const at = folder.write('trial/sections/pets.json', inputs('{ "name": »"dog", "type": "yesNo" }'));
    folder.write('trial/wording/en/sections/pets.json', { title: 'Pets', questions: { dog: { label: 'Dog?' } } });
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
    const at = folder.edit(`uk-motor/${you}`, '"input": "employmentStatus"', '"input": »"employmentStatu"');
    await expectOnly(folder, { ...at, rule: 'unknown-input' });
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
  ['unknown-column', 'facts.json', fact('{ "lookup": { "value": "AB" }, "table": "area", "column": »"flood", "otherwise": 1 }'), '"flood"'],
  ['unknown-file', 'section/your-car.json', '{}', 'Did you mean "sections/your-car.json"?'],
])('%s in %s is only a warning', async (rule, file, text, words) => {
  const folder = scratchConfiguration();
  const at = folder.write(`trial/${file}`, text);
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toEqual([{ ...at, rule, severity: 'warning', message: expect.stringContaining(words) }]);
  expect(configuration).toBeDefined();
});
