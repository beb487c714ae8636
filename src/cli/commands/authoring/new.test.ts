import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { emptyFolder, scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { coverform } from '#tests/support/running/authoring-commands.ts';

test('a new brand answers what its base has come to ask', async () => {
  const { root, read, edit } = scratchConfiguration();
  const towbar = '{ "name": "towbar", "type": "yesNo", "validation": { "required": true } },';
  edit('uk-motor/sections/your-car.json', '"inputs": [', `"inputs": [${towbar}`);
  edit(
    'uk-motor/wording/en/sections/your-car.json',
    '"questions": {',
    '"questions": { "towbar": { "label": "Towbar?" },',
  );
  expect((await coverform('new', 'north-star', '--config', root)).code).toBe(0);
  expect(JSON.parse(read('north-star/examples/standard.json')).answers).toMatchObject({
    'your-car': { towbar: expect.any(Boolean), annualMileage: 8000 },
  });
});

test.each(['../up', 'North Star', 'x', 'uk-motor'])('"%s" is refused as a name', async (name) => {
  const { root } = emptyFolder();
  expect((await coverform('new', name, '--config', root)).code).toBe(2);
  expect(readdirSync(root)).toEqual([]);
});

test('nothing is added to a broken folder', async () => {
  const { root, write } = emptyFolder();
  write('other/brand.json', '{');
  const { code, stderr } = await coverform('new', 'acme', '--config', root);
  expect(stderr).toContain('Nothing was added');
  expect([code, readdirSync(root)]).toEqual([1, ['other']]);
});

test('a new brand passes the check, even with an example that has no registration yet', async () => {
  const { root, edit } = emptyFolder();
  await coverform('new', 'acme', '--config', root);
  edit('acme/examples/standard.json', /"vrn": "\w+",/, '');
  expect((await coverform('check', root)).stdout).toBe('0 errors, 0 warnings, 1 example run.');
});

test.each(['halden', 'tarn', 'purlin'])('a copy of %s is a brand of its own', async (from) => {
  const { root, read } = scratchConfiguration();
  expect((await coverform('new', 'acme', '--from', from, '--config', root)).code).toBe(0);
  const settings = JSON.parse(read('acme/brand.json'));
  expect(settings).toMatchObject({ name: 'Acme', origin: 'http://acme.localhost:3000' });
  expect(existsSync(join(root, 'acme', settings.$schema))).toBe(true);
  expect(read('acme/assets/logo.svg')).toContain('Acme');
  const premium = async (folder, id) => {
    const example = join(folder, id, 'examples/standard.json');
    return /^Premium.*/m.exec((await coverform('quote', example, '--config', folder)).stdout)![0];
  };
  expect(await premium(root, 'acme')).toBe(await premium(packagePath('product-config'), from));
  expect(JSON.parse(read('acme/examples/standard.json')).brand).toBe('acme');
});

test('only a brand that ships can be copied', async () => {
  const { root } = emptyFolder();
  const { code, stderr } = await coverform('new', 'acme', '--from', 'tran', '--config', root);
  expect(stderr).toContain('Did you mean "tarn"?');
  expect([code, readdirSync(root)]).toEqual([2, []]);
});
