import { expect, test } from 'vitest';
import { loadConfiguration } from '#config/load.ts';
import { scratchEditor } from '#tests/config/scratch-editor.ts';

const tariff = 'tariffs/standard.json';
const [april, june] = [`${tariff}@2027-04-01`, `${tariff}@2027-06-01`];
const base = ['lines', 'main', 'base'];

test('an edition states only what differs from the day before', async () => {
  const { change, write, own, root } = scratchEditor();
  write(`halden/${tariff}`, { editions: [{ from: '2027-04-01', taxPercent: 13 }] });
  await change(
    'trial',
    { op: 'set', file: tariff, path: ['editions'], value: [{ from: '2027-06-01' }] },
    { op: 'set', file: june, path: base, value: 80_000 },
    { op: 'set', file: june, path: ['taxPercent'], value: 13 },
    { op: 'remove', file: april, path: ['lines', 'main', 'factors', 'usage'] },
  );
  expect(own(`trial/${tariff}`).editions).toEqual([
    { from: '2027-04-01', lines: [{ id: 'main', factors: [{ id: 'usage', remove: true }] }] },
    { from: '2027-06-01', lines: [{ id: 'main', base: 80_000 }] },
  ]);
  const { brands } = (await loadConfiguration(root)).configuration!;
  const { definition } = brands.find(({ id }) => id === 'trial')!.products.get('subscription')!;
  const bases = [definition, ...definition.editions!].map((each) => each.tariff.lines[0].base);
  expect(bases).toEqual([72_000, 72_000, 80_000]);

  await change(
    'trial',
    { op: 'reset', file: june, path: base },
    { op: 'reset', file: april, path: ['lines', 'main', 'factors', 'usage'] },
  );
  expect(own(`trial/${tariff}`).editions).toEqual([{ from: '2027-06-01' }]);
});
