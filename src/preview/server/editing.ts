// The routes that read a layer and change it.
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { describeDocuments } from '#authoring/editing/describe.ts';
import { filesIn, languagesOf, merged } from '#authoring/editing/documents.ts';
import { readWithin, requireName, versionOf, type Change } from '#authoring/editing/layer-files.ts';
import { EditError } from '#authoring/editing/operations.ts';
import { everyStack, fileOf, heirsOf, openSession, stackOf } from '#authoring/editing/session.ts';
import { rowsOf } from '#authoring/sheets/rows.ts';
import { readBytes, walk } from '#config/source/disk.ts';
import { megabytesByFormat, nameFile } from '#config/source/file-kinds.ts';
import { decodeText } from '#config/text/decode.ts';
import { onceForEach } from '#foundation/memo.ts';
import type { Edited, EditingRoutes, Layer, Versions } from '../protocol.ts';
import { object, taking, text } from './bodies.ts';
import type { Workspace } from './workspace.ts';

/** The largest table, in base64. */
const bodyLimit = 48 * 2 ** 20;

const path = { type: 'array', items: { type: ['string', 'integer'], minimum: 0 } };
const at = { file: text, path };
const before = path.items;
const operation = {
  oneOf: Object.entries({
    set: object(at),
    reset: object(at),
    add: object({ ...at, value: {} }, { before }),
    move: object(at, { before, to: object(at) }),
    remove: object(at),
    rename: object({ ...at, name: text }),
    word: object(
      { language: text, key: { type: 'array', items: text } },
      { text: { type: ['string', 'array'], items: text } },
    ),
    write: object({ file: text }, { text, base64: text }),
  }).map(([op, rest]) => ({ allOf: [object({ op: { const: op } }), rest] })),
};

async function describeLayer(workspace: Workspace, id: string): Promise<Layer> {
  const { folder, parser, editor } = workspace;
  const asOf = workspace.comingVersion();
  const session = await openSession(folder, parser);
  // Taken before the files are read, so that a save between the two is a conflict and not lost.
  const versions: Versions = {};
  const home = join(folder, id);
  for (const file of session.ids.includes(id) ? (await walk(home, [])).filter(nameFile) : []) {
    versions[file] =
      versionOf(await readBytes(join(home, file), megabytesByFormat.table, [])) ?? '';
  }
  const [stack, all] = [await stackOf(session, id), await everyStack(session)];
  return {
    id,
    asOf,
    path: stack.own.path,
    bases: (stack.bases ?? []).map((base) => ({ id: base.id, path: base.path })),
    choices: all.map((each) => ({
      id: each.own.id,
      brands: heirsOf(each, all)
        .filter((heir) => merged(heir, 'brand.json').abstract !== true)
        .map((heir) => heir.own.id),
    })),
    languages: languagesOf(stack),
    documents: describeDocuments(stack),
    files: Object.fromEntries(filesIn(stack)),
    versions,
    ...editor.next(id),
  };
}

async function readFile(
  { folder, parser }: Workspace,
  { layer, file }: EditingRoutes['file']['body'],
): Promise<EditingRoutes['file']['reply']> {
  requireName(file);
  const { own } = await stackOf(await openSession(folder, parser), layer);
  if (!own.files.some((each) => fileOf(own, each) === file)) return {};
  const bytes = readWithin(folder, `${layer}/${file}`);
  return { text: bytes && decodeText(bytes), version: versionOf(bytes) };
}

async function rehearse(
  workspace: Workspace,
  work: EditingRoutes['rehearse']['body'],
): Promise<EditingRoutes['rehearse']['reply']> {
  try {
    const changes = await workspace.aheadOfCheck(() => workspace.editor.rehearse(work));
    return { changed: changes.map(({ file }) => file) };
  } catch (error) {
    if (error instanceof EditError) return { refusal: error.message };
    if (error instanceof Error && error.name === 'AbortError') return {};
    throw error;
  }
}

type Body<Name extends keyof EditingRoutes> = { Body: EditingRoutes[Name]['body'] };

export function editingRoutes(app: FastifyInstance, workspace: Workspace): void {
  const outcomeOf = onceForEach((_id: string): { changed?: Promise<string[]> } => ({}));
  const edited = async (
    { layer, id }: EditingRoutes['undo']['body'],
    work: () => Promise<Change[]>,
  ): Promise<Edited> => {
    const outcome = id ? outcomeOf(id) : {};
    const changed = await (outcome.changed ??= workspace.aheadOfCheck(work).then((changes) => {
      if (changes.length > 0) workspace.written(changes);
      return changes.map(({ file }) => file);
    }));
    return { layer: await describeLayer(workspace, layer), changed };
  };
  const { editor } = workspace;
  const layer = { layer: text };
  const operations = { type: 'array', items: operation };
  const edit = {
    ...layer,
    label: text,
    operations,
    basedOn: { type: 'object', additionalProperties: text },
  };
  app.post<Body<'layer'>>('/api/layer', taking(layer), ({ body }) =>
    describeLayer(workspace, body.layer),
  );
  app.post<Body<'wording'>>('/api/wording', taking(layer), async ({ body }) =>
    rowsOf(await stackOf(await openSession(workspace.folder, workspace.parser), body.layer)),
  );
  app.post<Body<'file'>>('/api/file', taking({ ...layer, file: text }), ({ body }) =>
    readFile(workspace, body),
  );
  app.post<Body<'edit'>>(
    '/api/edit',
    { ...taking(edit, { coalesce: text, id: text }), bodyLimit },
    ({ body }) => edited(body, () => editor.edit(body)),
  );
  app.post<Body<'rehearse'>>('/api/rehearse', taking({ ...layer, operations }), ({ body }) =>
    rehearse(workspace, body),
  );
  for (const way of ['undo', 'redo'] as const) {
    app.post<Body<typeof way>>(`/api/${way}`, taking(layer, { id: text }), ({ body }) =>
      edited(body, () => editor[way](body.layer)),
    );
  }
}
