import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { scratchEditor } from '#tests/config/scratch-editor.ts';
import { coverform } from '#tests/support/running/authoring-commands.ts';

const label = 'forms/your-car/questions/annualMileage/label';
const limit = 'forms/your-car/questions/annualMileage/errors/maximum';

async function exported(words: object = {}) {
  const folder = scratchEditor();
  folder.write('trial/brand.json', { extends: 'halden', languages: ['en', 'cy'] });
  folder.write('trial/wording/en/sections/about-you.json', words);
  const run = (way: string) =>
    coverform(
      'wording',
      way,
      join(folder.root, 'words.csv'),
      '--brand',
      'trial',
      '--config',
      folder.root,
    );
  await run('export');
  const rows: string[][] = parse(folder.read('words.csv'), { bom: true });
  /** As a German spreadsheet saves it. */
  const save = (encoding = 'utf16-le') => {
    const lines = rows.map((cells) =>
      cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(';'),
    );
    folder.write('words.csv', iconv.encode(lines.join('\n'), encoding, { addBOM: true }));
  };
  return { ...folder, run, rows, save, row: (key: string) => rows.find(([name]) => name === key)! };
}

test('an untouched sheet changes nothing, and holds no formula', async () => {
  const words = { title: '=1+1', heading: "'@home ", intro: '0.50' };
  const { run, rows, row, save, versions } = await exported(words);
  const before = versions('trial');
  expect(rows[0]).toEqual(['key', 'en', 'cy']);
  expect(row('interface/form/close')).toEqual(['interface/form/close', 'Close', 'Cau']);
  expect(row('forms/about-you/intro')[1]).toBe("'0.50");
  expect(rows.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);

  expect((await run('import')).stdout).toContain('Nothing has changed.');
  save();
  expect((await run('import')).stdout).toContain('Nothing has changed.');
  expect(versions('trial')).toEqual(before);
});

test("changes go to the brand's own files, and the base's words leave none", async () => {
  const { run, row, save, own, versions } = await exported();
  const [before, base, [, , old]] = [versions('trial'), versions('uk-motor'), [...row(label)]];
  row(label)[2] = "'+ Pa mor bell, ŵyr?";
  save();
  await run('import');
  expect(own('trial/wording/cy/sections/your-car.json')).toEqual({
    questions: { annualMileage: { label: '+ Pa mor bell, ŵyr?' } },
  });
  expect(versions('uk-motor')).toEqual(base);

  row(label)[2] = old!;
  save();
  await run('import');
  expect(versions('trial')).toEqual(before);
});

test('a lost placeholder, key or accent is an error at its row, and nothing is written', async () => {
  const { run, rows, row, save, versions } = await exported();
  const before = versions('trial');
  row(limit)[2] = 'Gormod';
  row(label)[1] = 'How far?';
  rows[1]![0] = 'forms/nothing';
  save('win1252');
  const { stderr, code } = await run('import');
  const number = rows.indexOf(row(limit)) + 1;
  expect(stderr).toContain(
    `words.csv:${number}:3  error  lost-placeholder\n  Row ${number}, ${limit}`,
  );
  expect(stderr).toContain('{{min}} and {{max}}');
  expect(stderr).toContain('Row 2: "forms/nothing" is not the key of a text.');
  expect(stderr).toContain('A letter has lost its accent.');
  expect(code).toBe(1);
  expect(versions('trial')).toEqual(before);
});
