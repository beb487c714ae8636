import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectConfiguration } from '#config/load.ts';
import { emptyFolder } from '#tests/config/scratch-configuration.ts';
import { scratchEditor } from '#tests/config/scratch-editor.ts';
import { Conflict, type Operation } from './operations.ts';
import { at, listIn, nameOf, recordIn } from './paths.ts';

const car = 'sections/your-car.json';
const required = ['inputs', 'usage', 'validation', 'required'];

test('a brand states only what differs, and nothing once it is as the base again', async () => {
  const { change, document, own, versions } = scratchEditor();
  const before = versions();
  const usage = recordIn(at(await document('trial', car), ['inputs', 'usage']));
  const path = ['inputs', 'usage'];

  const value = { ...usage, validation: { required: false }, meta: undefined };
  await change('trial', { op: 'set', file: car, path, value });
  expect(own(`trial/${car}`)).toEqual({
    inputs: [{ name: 'usage', validation: { required: false }, meta: null }],
  });

  await change('trial', { op: 'reset', file: car, path: [...path, 'meta'] });
  await change('trial', { op: 'set', file: car, path: required, value: true });
  expect(versions()).toEqual(before);
});

test('lists are changed in the layering language', async () => {
  const { change, own, document } = scratchEditor();
  const file = 'sections/additional-drivers.json';
  await change(
    'trial',
    { op: 'remove', file, path: ['inputs', 'industry'] },
    { op: 'move', file, path: ['inputs', 'dateOfBirth'], before: 'firstName' },
    { op: 'add', file, path: ['inputs'], value: { name: 'homeOwnership', from: 'about-you' } },
    { op: 'set', file, path: ['inputs', 'homeOwnership', 'validation', 'required'], value: false },
  );
  expect(own(`trial/${file}`).inputs).toEqual([
    { name: 'industry', remove: true },
    { name: 'dateOfBirth', after: 'relationshipToInsured' },
    { name: 'homeOwnership', from: 'about-you', validation: { required: false } },
  ]);

  await change(
    'trial',
    ...['industry', 'dateOfBirth'].map((name) => ({
      op: 'reset' as const,
      file,
      path: ['inputs', name],
    })),
    { op: 'remove', file, path: ['inputs', 'homeOwnership'] },
  );
  expect(await document('trial', file)).toEqual(await document('halden', file));
  expect(() => own(`trial/${file}`)).toThrow('ENOENT');
});

test("a question that leaves a base leaves its brands' examples, for each driver", async () => {
  const { change, own } = scratchEditor();
  const answers = () => own('halden/examples/young-driver.json').answers;
  const wanted = answers();
  delete wanted['additional-drivers'][0].maritalStatus;
  const file = 'sections/additional-drivers.json';
  await change('uk-motor', { op: 'remove', file, path: ['inputs', 'maritalStatus'] });
  expect(answers()).toEqual(wanted);
});

test('a value that only repeats the base can be put back too', async () => {
  const { change, write, versions } = scratchEditor();
  write(`trial/${car}`, { inputs: [{ name: 'usage', validation: { required: true } }] });
  await change('trial', { op: 'reset', file: car, path: ['inputs', 'usage'] });
  expect(Object.keys(versions('trial'))).toEqual(['brand.json']);
});

test('a half-made question is kept, and has its finding', async () => {
  const { change, document, root } = scratchEditor();
  const value = { name: 'colour', type: 'choise' };
  await change('trial', { op: 'add', file: car, path: ['inputs'], value });
  expect(at(await document('trial', car), ['inputs', 'colour'])).toEqual(value);
  expect((await inspectConfiguration(root)).findings[0]?.file).toBe(join(root, 'trial', car));
});

test('a file that was changed meanwhile is left alone, by an edit and by undo', async () => {
  const { editor, change, versions, write, read } = scratchEditor();
  await change('trial', { op: 'set', file: car, path: required, value: false });
  const basedOn = versions('trial');
  write(`trial/${car}`, '{} // mine');
  const before = versions();
  const operations: Operation[] = [
    { op: 'set', file: 'brand.json', path: ['name'], value: 'Trial' },
    { op: 'remove', file: car, path: ['inputs', 'usage'] },
  ];
  await expect(editor.edit({ layer: 'trial', label: '', operations, basedOn })).rejects.toThrow(
    Conflict,
  );
  await expect(editor.undo('trial')).rejects.toThrow(Conflict);
  expect(versions()).toEqual(before);

  write(`trial/${car}`, '{ "inputs": [');
  await expect(change('trial', ...operations)).rejects.toThrow('not valid JSON');
  expect(read(`trial/${car}`)).toBe('{ "inputs": [');
});

test('nothing is written outside the layer, even through a link', async () => {
  const { change, root, versions } = scratchEditor();
  const outside = emptyFolder().root;
  mkdirSync(join(root, 'trial/assets'));
  symlinkSync(outside, join(root, 'trial/rates'));
  symlinkSync(join(outside, 'new.svg'), join(root, 'trial/assets/logo.svg'));
  const base = versions('halden');
  for (const file of [
    'rates/a.csv',
    'assets/logo.svg',
    'assets/../../halden/a.svg',
    '../a.json',
    'a.sh',
  ]) {
    await expect(change('trial', { op: 'write', file, text: 'x' })).rejects.toThrow(
      /link|not a file|no place/,
    );
  }
  expect(readdirSync(outside)).toEqual([]);
  expect(versions('halden')).toEqual(base);
});

test('typing in one field is one step to undo', async () => {
  const { editor, versions } = scratchEditor();
  const before = versions();
  for (const value of ['T', 'Tr']) {
    const operations: Operation[] = [{ op: 'set', file: 'brand.json', path: ['name'], value }];
    await editor.edit({
      layer: 'trial',
      label: 'Name',
      operations,
      basedOn: versions('trial'),
      coalesce: 'name',
    });
  }
  await editor.undo('trial');
  expect(versions()).toEqual(before);
  expect(editor.next('trial')).toEqual({ redo: 'Name' });
});

test('a question moves to another section with its wording and its answers', async () => {
  const { change, document, own } = scratchEditor();
  const label = ['questions', 'overnightLocation', 'label'];
  const words = at(await document('halden', 'wording/en/sections/your-car.json'), label);
  const to = { file: 'sections/your-cover.json', path: ['inputs'] };
  await change('halden', { op: 'move', file: car, path: ['inputs', 'overnightLocation'], to });
  expect(at(await document('halden', to.file), ['inputs', 'overnightLocation', 'type'])).toBe(
    'cascadingChoice',
  );
  expect(at(own('halden/wording/en/sections/your-cover.json'), label)).toBe(words);
  expect(own('halden/examples/standard.json').answers['your-cover']).toHaveProperty(
    'overnightLocation',
  );
});

test("a base's question takes the translations that only its brands use", async () => {
  const { change, own } = scratchEditor();
  const to = { file: 'sections/your-cover.json', path: ['inputs'] };
  const words = (id: string) => own(`uk-motor/wording/cy/sections/${id}.json`).questions;
  const { purchaseType } = words('your-car');
  await change('uk-motor', { op: 'move', file: car, path: ['inputs', 'purchaseType'], to });
  expect(words('your-cover').purchaseType.label).toBe(purchaseType.label);
  expect(words('your-car')).not.toHaveProperty('purchaseType');
});

const step = fc.record({
  kind: fc.constantFrom('set', 'unset', 'add', 'move', 'move', 'remove'),
  one: fc.nat(),
  other: fc.nat(),
});

test.each([
  ['trial', 'sections/additional-drivers.json'],
  ['tarn', car],
  ['uk-motor', car],
])('any edits to %s give what was asked, and undo to the byte', async (layer, file) => {
  const { editor, change, document, versions, read, write } = scratchEditor('tarn');
  if (layer !== 'trial') {
    write(
      `${layer}/${file}`,
      `\ufeff// Ours\n${read(`${layer}/${file}`)}`.replaceAll('\n', '\r\n'),
    );
  }
  const start = versions(layer);
  const inputs = async () => listIn((await document(layer, file)).inputs).map(recordIn);

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 10 }),
    async (steps) => {
      // The model is a plain list, which knows nothing of layers.
      const model = structuredClone(await inputs());
      for (const [count, { kind, one, other }] of steps.entries()) {
        const [index, place] = [one % model.length, other % (model.length + 1)];
        const [input, next] = [model[index]!, model[place]];
        const [path, before] = [['inputs', nameOf(input)], next && nameOf(next)];
        if (kind === 'set') {
          input.conditional = { scheme: [`scheme${other % 2}`] };
          await change(layer, { op: 'set', file, path, value: input });
        } else if (kind === 'unset') {
          delete input.validation;
          await change(layer, { op: 'set', file, path: [...path, 'validation'] });
        } else if (kind === 'add') {
          const value = { name: `added${count}`, type: 'yesNo' };
          model.splice(place, 0, value);
          await change(layer, { op: 'add', file, path: ['inputs'], value, before });
        } else {
          model.splice(index, 1);
          if (kind === 'move') model.splice(place > index ? place - 1 : place, 0, input);
          await change(layer, { op: kind, file, path, before });
        }
        expect(await inputs()).toEqual(model);
      }
      const end = versions(layer);
      if (layer !== 'trial')
        expect(read(`${layer}/${file}`)).toMatch(/^\ufeff\/\/ Ours(\r\n[^\r\n]*)+$/);
      while (editor.next(layer).undo) await editor.undo(layer);
      expect(versions(layer)).toEqual(start);
      if (editor.next(layer).redo) {
        while (editor.next(layer).redo) await editor.redo(layer);
        expect(versions(layer)).toEqual(end);
        while (editor.next(layer).undo) await editor.undo(layer);
      }
    },
  );
  await fc.assert(property, { numRuns: 3, endOnFailure: true });
});
