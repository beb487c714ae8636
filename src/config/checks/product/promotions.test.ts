import { expect, test } from 'vitest';
import { testEachFault } from '#tests/config/plant-faults.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { loadConfiguration } from '../../load.ts';

const scheme = 'products/subscription.json';
const offer = (keys) => `{ "promotions": [\n  { ${keys} }\n] }`;

testEachFault([
  ['invalid-promotion', scheme, offer('"id": »"welcome", "amount": 500'), 'not both'],
  ['invalid-promotion', scheme, offer('"id": »"welcome", "percent": null'), 'either "percent"'],
  ['invalid-promotion', scheme, offer('"id": "welcome", "firstDay": »"2027-02-30"'), 'no such day'],
  [
    'invalid-promotion',
    scheme,
    offer('"id": "welcome", "firstDay": "2027-02-01", "lastDay": »"2027-01-31"'),
    'before it starts',
  ],
  ['duplicate-name', scheme, offer('"id": "retailer", "code": »"welcome10"'), '"welcome" already'],
  [
    'missing-wording',
    scheme,
    offer('"id": »"spring", "code": "SPRING", "percent": 5, "payments": 1'),
    'under "promotions"',
  ],
  [
    'invalid-promotion',
    scheme,
    `{ "disclosures": [{ "id": "promotion", "remove": true }],
       "promotions": [{ "id": "retailer", "activationCodes": »["A1"] }] }`,
    'Nothing asks',
  ],
  [
    'unknown-table',
    scheme,
    '{ "passthrough": [{ "name": "dealer", "table": »"dealers" }] }',
    'mean "dealer"?',
  ],
  ['unknown-scheme', scheme, '{ "upsell": »"anual" }', 'another scheme'],
  ['unknown-scheme', scheme, '{ "upsell": »"subscription" }', '"subscription" is not another'],
]);

test('a PROMOTION section asks for the code and nothing else', async () => {
  const folder = scratchConfiguration();
  folder.write('trial/sections/promotion.json', { conditional: { anonymous: true } });
  const { findings } = await loadConfiguration(folder.root);
  expect(findings).toMatchObject([{ rule: 'invalid-promotion', severity: 'error' }]);
});
