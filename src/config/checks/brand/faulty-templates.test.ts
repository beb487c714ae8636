import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkConfiguration } from '#authoring/check.ts';
import { expectOnly, testEachFault } from '#tests/config/plant-faults.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';

const ipid = 'content/en/documents/ipid.liquid';
const mail = 'content/en/mail/policy-confirmed.liquid';

testEachFault([
  ['invalid-template', ipid, '<p>\n  »{% if product %}</p>', 'not closed'],
  ['invalid-template', ipid, '<p>\n  »{{ product.name | shout }}</p>', 'shout'],
  ['invalid-template', mail, 'Subject: Hello\n\n»{% lop %}', 'lop'],
  ['invalid-template', mail, '»Hello', 'Subject:'],
  [
    'missing-template',
    ipid,
    "{% if product %}\n  »{% render 'documents/parts/contcat' %}{% endif %}",
    'Did you mean "documents/parts/contact"?',
  ],
  [
    'unknown-cover',
    'product.json',
    '{ "documents": [\n  { "id": "legal-ipid", "cover": »"legal_expense" }\n] }',
    'Did you mean "legal_expenses"?',
  ],
]);

test('a new document needs a template and a title', async () => {
  const folder = scratchConfiguration();
  const at = folder.write(
    'trial/product.json',
    '{ "documents": [\n  { "id": »"privacy", "contentType": "static" }\n] }',
  );
  await expectOnly(folder, { ...at, rule: 'missing-template' }, { ...at, rule: 'missing-wording' });
});

test('an e-mail that the server sends needs a template', async () => {
  const folder = scratchConfiguration();
  rmSync(join(folder.root, 'trial'), { recursive: true });
  rmSync(join(folder.root, 'uk-motor', mail));
  await expectOnly(folder, {
    rule: 'missing-template',
    file: join(folder.root, 'halden/brand.json'),
    message: expect.stringContaining(mail),
  });
});

test.each([
  ['content/en/documents/parts/use.liquid', 'Use:\n  {{ »answers.usgae.text }}', 'answers.usgae'],
  [ipid, 'For\n  {{ »policyholder.name }}', 'policyholder'],
  [mail, 'Subject: Hello\n\n{{ »car.colour }}', 'car.colour'],
])(
  'check fills %s for the examples, and finds a name that has no value',
  async (path, text, name) => {
    const folder = scratchConfiguration();
    const at = folder.write(`halden/${path}`, text);
    expect((await checkConfiguration(folder.root)).findings).toMatchObject([
      { ...at, rule: 'invalid-template', message: expect.stringContaining(name) },
    ]);
  },
);
