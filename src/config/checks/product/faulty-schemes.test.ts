import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectOnly, testEachFault } from '#tests/config/plant-faults.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';

testEachFault([
  [
    'unknown-profile',
    'product.json',
    '{ "management": { "sections": [{ "id": "your-car", "validationProfile": »"replacement-cars" }] } }',
    'mean "replacement-car"?',
  ],
  [
    'unknown-claim-type',
    'product.json',
    '{ "renewal": { "claims": { "otherwise": »"ACIDENT" } } }',
    'mean "ACCIDENT"?',
  ],
]);

test('a link to nothing is an unreadable file', async () => {
  const folder = scratchConfiguration();
  const file = join(folder.root, 'trial/facts.json');
  symlinkSync(join(folder.root, 'gone.json'), file);
  await expectOnly(folder, { rule: 'unreadable-file', file });
});

test('a folder of sections that no brand uses is missing its brand.json', async () => {
  const folder = scratchConfiguration();
  folder.write('stray/sections/your-car.json', {});
  await expectOnly(folder, { rule: 'missing-file', file: join(folder.root, 'stray') });
});
