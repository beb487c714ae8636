import { expect, test } from 'vitest';
import { inspectConfiguration } from '#config/load.ts';
import { parse, readerWith, rememberingParser, type Parser } from '#config/source/contents.ts';
import { scratchEditor } from '#tests/config/scratch-editor.ts';
import { describeDocuments } from './describe.ts';
import type { Operation } from './operations.ts';
import { openSession, stackOf } from './session.ts';

const set = (file: string, path: string, value: unknown): Operation => ({
  op: 'set',
  file,
  path: path.split('/'),
  value,
});

test('what is remembered between saves is what a fresh reading gives', async () => {
  const { root, change } = scratchEditor('purlin');
  const remembering = rememberingParser();
  const readWith = async (parser: Parser) => {
    const { configuration, findings } = await inspectConfiguration(root, readerWith(parser));
    return JSON.stringify({
      findings,
      brands: configuration?.brands.map(({ products, interfaceWording }) => [
        [...products.values()].map(({ hash }) => hash),
        interfaceWording,
      ]),
      documents: describeDocuments(await stackOf(await openSession(root, parser), 'purlin')),
    });
  };
  const edits: [string, Operation][] = [
    // Other forms borrow this question and its words.
    ['uk-motor', set('wording/en/sections/about-you.json', 'questions/dateOfBirth/label', 'Born')],
    ['uk-motor', set('sections/about-you.json', 'inputs/dateOfBirth/readOnly', true)],
    ['purlin', set('wording/en/terms.json', 'vehicle', 'lorry')],
    ['uk-motor', set('sections/your-car.json', 'inputs/usage/type', 'choise')],
  ];
  let last = await readWith(remembering);
  for (const [layer, operation] of edits) {
    await change(layer, operation);
    const now = await readWith(remembering);
    expect(now === last, 'unchanged').toBe(false);
    expect(now === (await readWith(parse)), 'as a fresh reading').toBe(true);
    last = now;
  }
});
