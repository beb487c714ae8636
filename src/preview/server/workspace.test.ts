import { expect, onTestFinished, test, vi } from 'vitest';
import type { Operation } from '#authoring/editing/operations.ts';
import { scratchEditor } from '#tests/config/scratch-editor.ts';
import { openWorkspace, type Command, type Snapshot } from './workspace.ts';

const reword: Operation = {
  op: 'word',
  language: 'en',
  key: ['forms', 'your-car', 'title'],
  text: 'The motor',
};

const titlesIn = ({ brands }: Snapshot) =>
  brands.map(
    ({ products }) => [...products.values()][0]!.definition.wording.en!.forms['your-car']!.title,
  );

/** With halden on show, and trial beside it. */
async function openStudio() {
  const folder = scratchEditor();
  const run = vi.fn<() => Promise<object>>(async () => ({ findings: [] }));
  const workspace = await openWorkspace(folder.root, run as Command);
  onTestFinished(() => workspace.close());
  await workspace.upToDate('halden');
  const until = (holds: (snapshot: Snapshot) => boolean) =>
    new Promise<Snapshot>((done) =>
      workspace.subscribe(() => holds(workspace.current()) && done(workspace.current())),
    );
  /** Gives what the page is first told. */
  const save = async (layer: string, operation: Operation) => {
    workspace.written(await folder.change(layer, operation));
    return until(() => true);
  };
  return { ...folder, workspace, run, until, save };
}

test.each(['trial', undefined])(
  'halden is read first, and %s when it is asked for',
  async (brand) => {
    const { save, workspace } = await openStudio();
    expect(titlesIn(await save('uk-motor', reword))).toEqual(['The motor', 'Your car']);
    expect(titlesIn(await workspace.upToDate(brand))).toEqual(['The motor', 'The motor']);
  },
);

test('a brand that is saved in a text editor is read at once, though it is not on show', async () => {
  const { workspace, save, until, write, own } = await openStudio();
  const { version } = workspace.current();
  write('trial/brand.json', { ...own('trial/brand.json'), name: 'Fell' });
  const { brands } = await until((snapshot) => snapshot.version !== version);
  expect(brands.map(({ settings }) => settings.name)).toEqual(['Halden', 'Fell']);
  expect(await save('uk-motor', reword)).toMatchObject({ behind: ['trial'] });
});

test('while the folder is broken, every brand is as the last good save left it', async () => {
  const { save, workspace } = await openStudio();
  await save('uk-motor', reword);
  const path = ['inputs', 'usage', 'type'];
  await save('uk-motor', { op: 'set', file: 'sections/your-car.json', path, value: 'choise' });
  const snapshot = await workspace.upToDate('trial');
  expect(snapshot.broken).toBe(true);
  expect(titlesIn(snapshot)).toEqual(['The motor', 'The motor']);
});

test('reading another brand keeps what the full check found', async () => {
  const { save, workspace, until, run, root } = await openStudio();
  const findings = [{ file: root, severity: 'warning', message: 'Nobody is asked this.' }];
  run.mockResolvedValue({ findings });
  await save('uk-motor', reword);
  await until(({ checking }) => !checking);
  expect(await workspace.upToDate('trial')).toMatchObject({ findings, checking: false });
});

test('a check that gave way to a refused edit is run all the same', async () => {
  const { workspace, until, run, editor } = await openStudio();
  const refused = workspace.aheadOfCheck(() => editor.undo('halden'));
  await expect(refused).rejects.toThrow('nothing to undo');
  await until(({ checking }) => !checking);
  expect(run).toHaveBeenCalledOnce();
});

test('a fault in another brand is found when that is opened, and stays found', async () => {
  const { save, workspace } = await openStudio();
  const path = ['inputs', 'usage', 'type'];
  await save('trial', { op: 'set', file: 'sections/your-car.json', path, value: 'choise' });
  const { findings, broken } = await workspace.upToDate('trial');
  expect(broken).toBe(true);
  expect(findings.map(({ file }) => file)).toEqual([expect.stringContaining('trial')]);

  await workspace.upToDate('halden');
  expect(await save('uk-motor', reword)).toMatchObject({ broken: true, findings });
});

test('a rename follows a use that was saved in a text editor since it was rehearsed', async () => {
  const { workspace, until, write, read, versions } = await openStudio();
  const [layer, file] = ['uk-motor', 'sections/your-car.json'];
  const operations: Operation[] = [
    { op: 'rename', file, path: ['inputs', 'purchaseType'], name: 'bought' },
  ];
  await workspace.editor.rehearse({ layer, operations });
  const { version } = workspace.current();
  const conditional = { input: 'purchaseType', equals: 'New' };
  write(`trial/${file}`, { inputs: [{ name: 'usage', conditional }] });
  await until((snapshot) => snapshot.version !== version);
  await workspace.editor.edit({ layer, label: 'Rename', operations, basedOn: versions(layer) });
  expect(read(`trial/${file}`)).toContain('"input": "bought"');
});
