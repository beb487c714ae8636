import { describe, expect, test } from 'vitest';
import { formatFindings } from '#config/findings.ts';
import { inspectConfiguration } from '#config/load.ts';
import { readExample } from '#config/read-example.ts';
import { scratchEditor } from '#tests/config/scratch-editor.ts';
import { deeperChecks } from '../checks/index.ts';
import { mismatches } from '../examples/mismatches.ts';
import { exampleRunner } from '../examples/run-example.ts';
import { at } from './paths.ts';

/** All of `check` but its search, which is slow. Each example must still get its price. */
async function faultsIn(root: string) {
  const { configuration, findings, drafts, exampleFiles } = await inspectConfiguration(root);
  if (!configuration) return formatFindings(findings);
  const run = exampleRunner(configuration);
  for (const file of exampleFiles) {
    const example = (await readExample(file)).example!;
    const outcome = run(example);
    findings.push(...('result' in outcome ? mismatches(example, outcome.result) : [outcome]));
  }
  return formatFindings([...findings, ...deeperChecks.flatMap((check) => check(drafts))]);
}

const rename = (section: string, dotted: string, name: string) => ({
  op: 'rename' as const,
  file: `sections/${section}.json`,
  path: dotted.split('.').flatMap((each) => ['inputs', each]),
  name,
});

test.each(['uk-motor', 'purlin'])(
  'renames in %s change no price and raise no finding',
  async (layer) => {
    const { change, root, versions, editor } = scratchEditor('purlin');
    const before = versions();
    await change(
      layer,
      rename('about-you', 'firstName', 'givenName'),
      rename('about-you', 'vehicleClaimsHistory.date', 'happenedOn'),
      rename('about-you', 'drivingLicence', 'licence'),
      rename(layer === 'purlin' ? 'your-van' : 'your-car', 'usage', 'use'),
    );
    expect(await faultsIn(root)).toBe('');
    await editor.undo(layer);
    expect(versions()).toEqual(before);
  },
);

test('an inherited question is renamed in a line or two, and back again', async () => {
  const { change, own, document, versions } = scratchEditor();
  const base = versions('uk-motor');
  await change('trial', rename('your-car', 'usage', 'use'));
  expect(own('trial/brand.json').renames).toEqual({ usage: 'use' });
  expect(own('trial/sections/your-car.json')).toEqual({
    inputs: [{ name: 'use', renamedFrom: ['usage'] }],
  });
  expect(Object.keys(versions('trial'))).toHaveLength(3);
  expect(versions('uk-motor')).toEqual(base);

  await change('trial', rename('your-car', 'use', 'usage'));
  expect(own('trial/brand.json').renames).toBeUndefined();
  const form = await document('trial', 'sections/your-car.json');
  expect(at(form, ['inputs', 'usage', 'renamedFrom'])).toEqual(['use']);
});

describe('a rehearsal', () => {
  const work = (name: string) => ({
    layer: 'uk-motor',
    operations: [rename('your-car', 'purchaseType', name)],
  });

  test('writes nothing, and the same edit then writes just what it named', async () => {
    const { change, editor, versions } = scratchEditor();
    const before = versions();
    const files = (await editor.rehearse(work('bought'))).map(({ file }) => file);
    expect(versions()).toEqual(before);
    expect(files).toContain('halden/examples/standard.json');

    await change('uk-motor', ...work('bought').operations);
    const after = versions();
    const changed = Object.keys(after).filter((file) => after[file] !== before[file]);
    expect(changed.sort()).toEqual(files.sort());
    await editor.undo('uk-motor');
    expect(versions()).toEqual(before);
  });

  test('gives way to the next, and to an edit with another name', async () => {
    const { change, editor, read } = scratchEditor();
    const cutShort = Promise.allSettled(['b', 'bo'].map((name) => editor.rehearse(work(name))));
    await change('uk-motor', ...work('bought').operations);
    const aborted = { reason: { name: 'AbortError' } };
    expect(await cutShort).toMatchObject([aborted, aborted]);
    expect(read('halden/examples/standard.json')).toContain('"bought"');
  });

  test('is not taken up once another edit has been made', async () => {
    const { change, editor, own } = scratchEditor();
    await editor.rehearse(work('bought'));
    const [file, path] = ['sections/your-car.json', ['inputs', 'usage', 'conditional']];
    await change('trial', {
      op: 'set',
      file,
      path,
      value: { input: 'purchaseType', equals: 'New' },
    });
    await change('uk-motor', ...work('bought').operations);
    expect(at(own(`trial/${file}`), [...path, 'input'])).toBe('bought');
  });
});

test.each([
  ['lastName', 'already has a question'],
  ['first name', 'has no spaces'],
])('"%s" is refused as a new name', async (name, message) => {
  const { change } = scratchEditor();
  await expect(change('trial', rename('about-you', 'firstName', name))).rejects.toThrow(message);
});
