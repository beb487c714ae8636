import { describe, expect, test } from 'vitest';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { formatFindings, loadConfiguration } from '../load.ts';
import { positionOf } from '../source/positions.ts';

const yesNo = (name, more = {}) => ({ name, type: 'yesNo', ...more });
const labels = (...names) => Object.fromEntries(names.map((name) => [name, { label: `${name}?` }]));

/** The base gains a form `pets`, and `trial` lays these files over it. */
function withPets(files = {}) {
  const folder = scratchConfiguration();
  folder.write('uk-motor/forms/pets.json', {
    change: 'QUOTE_DISCLOSURE',
    inputs: [
      yesNo('dog', { validation: { required: true }, meta: { columns: 2 } }),
      yesNo('cat', { conditional: { policy: true } }),
      { name: 'fish', type: 'choice', schema: { enum: ['Cod', 'Eel'] } },
      { name: 'birds', type: 'group', inputs: [yesNo('owl'), yesNo('hen')] },
    ],
  });
  folder.write('uk-motor/wording/en/forms/pets.json', {
    title: 'Pets',
    questions: {
      ...labels('cat', 'fish', 'birds.owl', 'birds.hen', 'ant', 'bee'),
      dog: { label: 'dog?', hint: 'Any breed', shortLabel: 'Dog' },
    },
  });
  for (const [path, content] of Object.entries(files)) folder.write(path, content as object);
  return folder;
}

async function load(folder, id = 'trial') {
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(formatFindings(findings)).toBe('');
  const brand = configuration!.brands.find((each) => each.id === id)!;
  const { definition } = brand.products.get('subscription')!;
  const inputsOf = (form) => definition.forms.find((each) => each.id === form)!.inputs;
  return { brand, definition, inputsOf };
}

async function petsUnder(...inputs) {
  return (await load(withPets({ 'trial/forms/pets.json': { inputs } }))).inputsOf('pets');
}

describe('a layer', () => {
  test('merges objects by key, and null removes a key', async () => {
    const [dog] = await petsUnder({ name: 'dog', validation: null, meta: { helpInNewTab: true } });
    expect(dog).toEqual({ name: 'dog', type: 'yesNo', meta: { columns: 2, helpInNewTab: true } });
  });

  test('replaces a condition, and a list of plain values, whole', async () => {
    const [, cat, fish] = await petsUnder(
      { name: 'cat', conditional: { admin: true } },
      { name: 'fish', schema: { enum: ['Koi'] } },
    );
    expect(cat.conditional).toEqual({ admin: true });
    expect(fish.schema).toEqual({ enum: ['Koi'] });
  });

  test('replaces the expression of a fact whole', async () => {
    const folder = withPets({ 'trial/facts.json': { facts: { carAge: { value: 3 } } } });
    const { facts } = (await load(folder)).definition.facts;
    expect(facts).toMatchObject({ age: { yearsBetween: expect.anything() } });
    expect(facts!.carAge).toEqual({ value: 3 });
  });

  test.each([
    ['dog cat fish birds', []],
    ['dog cat fish birds ant', [yesNo('ant')]],
    ['dog fish birds', [{ name: 'cat', remove: true }]],
    ['fish dog cat birds', [{ name: 'fish', before: 'dog' }]],
    [
      'dog ant bee cat fish birds',
      [yesNo('ant', { after: 'dog' }), yesNo('bee', { after: 'dog' })],
    ],
    [
      'dog ant bee cat fish birds',
      [yesNo('ant', { before: 'bee' }), yesNo('bee', { before: 'cat' })],
    ],
  ])('orders a keyed list as %s', async (order, entries) => {
    const inputs = await petsUnder(...entries);
    expect(inputs.map(({ name }) => name).join(' ')).toBe(order);
    expect(JSON.stringify(inputs)).not.toMatch(/before|after|remove/);
  });

  test('leaves its base, and the other brands of that base, as they were', async () => {
    const folder = withPets({
      'trial/forms/pets.json': { inputs: [{ name: 'dog', remove: true }] },
    });
    expect((await load(folder, 'halden')).inputsOf('pets')[0].name).toBe('dog');
  });

  test('replaces a table, a page and an asset, and inherits the rest', async () => {
    const { brand, definition } = await load(
      withPets({
        'trial/lookups/industry.csv': 'code,text\nZOO,Zoos',
        'trial/content/en/questions/usage.html': '<p>Ours</p>\r\n',
        'trial/assets/logo.svg': '<svg/>',
      }),
    );
    const { tables } = brand.products.get('subscription')!;
    expect(tables.get('industry')!.rows).toEqual([{ code: 'ZOO', text: 'Zoos' }]);
    expect(tables.has('occupation')).toBe(true);
    expect(definition.wording.en.content['questions/usage.html']).toBe('<p>Ours</p>\n');
    expect(Buffer.from(brand.assets.get('logo.svg')!).toString()).toBe('<svg/>');
    expect(brand.assets.has('icon.svg')).toBe(true);
  });

  test("of a scheme lies over every layer of product.json, even a later brand's", async () => {
    const folder = withPets({ 'trial/product.json': { kind: 'ANNUAL', quoteValidDays: 7 } });
    const { settings } = (await load(folder)).definition;
    expect(settings).toMatchObject({ kind: 'SUBSCRIPTION', quoteValidDays: 7 });
  });

  test('keeps the position of each value in the file that set it', async () => {
    const folder = withPets();
    const base = folder.edit('uk-motor/forms/pets.json', '"columns": 2', '"columns": »3');
    const own = folder.write(
      'trial/forms/pets.json',
      '// Ours\r\n{ "inputs": [\r\n\t{ "name": "dog", "meta": { "helpInNewTab": »true } }] }',
    );
    const [{ meta }] = (await load(folder)).inputsOf('pets');
    expect(positionOf(meta!, 'columns')).toEqual(base);
    expect(positionOf(meta!, 'helpInNewTab')).toEqual(own);
  });
});

describe('a borrowed input', () => {
  const borrowing = (inputs, questions = {}, more = {}) =>
    withPets({
      'halden/forms/more.json': { inputs },
      'halden/wording/en/forms/more.json': { title: 'More', questions },
      ...more,
    });

  test("starts from its source as the brand has it, and takes the source's kind", async () => {
    const folder = borrowing([{ name: 'dog', from: 'pets', validation: null }], undefined, {
      'trial/forms/pets.json': { inputs: [{ name: 'dog', meta: { columns: 1 } }] },
    });
    expect((await load(folder)).inputsOf('more')).toEqual([
      { name: 'dog', type: 'yesNo', meta: { columns: 1, change: 'QUOTE_DISCLOSURE' } },
    ]);
  });

  test('keeps the kind of a form that has one', async () => {
    const folder = borrowing([{ name: 'cat', from: 'pets' }], undefined, {
      'trial/forms/more.json': { change: 'ASSET_DISCLOSURE' },
    });
    expect((await load(folder)).inputsOf('more')[0].meta).toBeUndefined();
  });

  test("can lose and gain the source's children, in any layer", async () => {
    const folder = borrowing(
      [{ name: 'birds', from: 'pets', inputs: [yesNo('emu', { before: 'hen' })] }],
      labels('birds.emu'),
      {
        'trial/forms/more.json': {
          inputs: [{ name: 'birds', inputs: [{ name: 'owl', remove: true }] }],
        },
      },
    );
    const { inputsOf, definition } = await load(folder);
    expect(inputsOf('more')[0].inputs).toEqual([yesNo('emu'), yesNo('hen')]);
    expect(definition.wording.en.forms.more.questions).toEqual(labels('birds.hen', 'birds.emu'));
  });

  test("falls back key by key to the source's wording, through a chain", async () => {
    const folder = borrowing(
      [{ name: 'dog', from: 'pets' }],
      { dog: { label: 'Theirs?' } },
      {
        'trial/forms/last.json': { inputs: [{ name: 'dog', from: 'more' }] },
        'trial/wording/en/forms/last.json': { title: 'Last', questions: { dog: { hint: null } } },
      },
    );
    const { forms } = (await load(folder)).definition.wording.en;
    expect(forms.more.questions.dog).toEqual({
      label: 'Theirs?',
      hint: 'Any breed',
      shortLabel: 'Dog',
    });
    expect(forms.last.questions.dog).toEqual({ label: 'Theirs?', shortLabel: 'Dog' });
  });
});

test('a missing translation falls back to the default language', async () => {
  const { brand, definition } = await load(
    withPets({
      'trial/brand.json': {
        extends: 'halden',
        origin: 'https://trial.example',
        languages: ['en', 'fr'],
      },
      'trial/wording/fr/forms/pets.json': { questions: { dog: { label: 'chien ?' } } },
      'trial/wording/en/interface.json': { form: { no: 'Nope' } },
      'trial/wording/fr/interface.json': { form: { yes: 'Oui' } },
    }),
  );
  const { en, fr } = definition.wording;
  expect(fr.forms.pets).toMatchObject({
    title: 'Pets',
    questions: { dog: { label: 'chien ?', hint: 'Any breed' } },
  });
  expect(fr.content).toEqual(en.content);
  expect(brand.interfaceWording.fr.form).toMatchObject({ yes: 'Oui', no: 'Nope' });
  expect(brand.interfaceWording.en.form).toMatchObject({ yes: 'Yes', no: 'Nope' });
});

test('a brand renames a section and a cover of its base, and all that refers to them', async () => {
  const folder = scratchConfiguration();
  const renames = { 'your-car': 'your-bike', windscreen: 'visor' };
  folder.write('trial/brand.json', { extends: 'halden', origin: 'https://trial.example', renames });
  folder.write('trial/wording/en/sections/your-bike.json', { heading: 'Which bike?' });
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toEqual([]);
  const [halden, trial] = configuration!.brands.map(
    ({ products }) => products.get('subscription')!.definition,
  );
  expect(JSON.stringify(trial)).not.toContain('"your-car"');
  expect(trial.wording.en.forms['your-bike']).toMatchObject({
    title: 'Your car',
    heading: 'Which bike?',
  });
  expect(trial.wording.en.content['covers/visor.html']).toBe(
    halden.wording.en.content['covers/windscreen.html'],
  );
  expect(halden.sections.map(({ id }) => id)).toContain('your-car');
});

test('renaming what no base has is an error', async () => {
  const folder = scratchConfiguration();
  const at = folder.write(
    'trial/brand.json',
    '{ "extends": "halden", "origin": "https://trial.example", "renames": { »"you-car": "bike" } }',
  );
  expect((await loadConfiguration(folder.root)).findings).toMatchObject([
    { ...at, rule: 'unknown-entry' },
  ]);
});
