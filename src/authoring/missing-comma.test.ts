import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { emptyFolder } from '#tests/config/scratch-configuration.ts';
import { checkConfiguration } from './check.ts';

test.each([
  'uk-motor/sections/your-car.json',
  'tarn/sections/your-cover.json',
  'tarn/wording/cy/product.json',
])('a missing comma in %s is the only finding', async (path) => {
  const { root, edit } = emptyFolder();
  for (const id of ['uk-motor', 'tarn']) {
    cpSync(packagePath('product-config', id), join(root, id), { recursive: true });
  }
  const { file } = edit(path, ',\n', '\n');
  const { findings } = await checkConfiguration(root);
  expect(findings).toMatchObject([{ file, rule: 'syntax', line: 3 }]);
});
