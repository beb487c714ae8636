import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';
import { readFile, realpath } from 'node:fs/promises';
import { sep } from 'node:path';
import { Conflict, EditError } from '#authoring/editing/operations.ts';
import type { Brand } from '#config/configuration.ts';
import { packagePath } from '#config/package-root.ts';
import { decodeText } from '#config/text/decode.ts';
import { wordsOf } from '#domain/product.ts';
import type { Answered, Selection } from '../protocol.ts';
import { fillIn, inspect, saveExample } from './answers.ts';
import { object, taking, text } from './bodies.ts';
import { editingRoutes } from './editing.ts';
import { lookupsFor, type Samples } from './lookups.ts';
import { rateRoutes } from './rates.ts';
import { Refusal } from './refusal.ts';
import { reviewRoutes } from './review.ts';
import { describeFolder, sceneOf } from './scene.ts';
import { diagramView, galleryView, productView } from './views.ts';
import type { Workspace } from './workspace.ts';

/** What the preview borrows from parts that it may not import. */
export interface Borrowed {
  samples: Samples;
  themedPage(
    to: { brand: Pick<Brand, 'settings'>; language: string },
    title: string,
    html: string,
  ): string;
}

const selection = object({
  brand: text,
  scheme: text,
  role: text,
  language: text,
  today: text,
  example: text,
});
const answered = { selection, answers: { type: 'object' } };

/** The lines of a file of the configuration, or of a base that ships. No other can be read. */
async function readSource(folder: string, path: string): Promise<string[]> {
  const file = await realpath(path).catch(() => '');
  const homes = await Promise.all(
    [folder, packagePath('product-config'), packagePath('locales')].map((home) => realpath(home)),
  );
  const isOurs =
    homes.some((home) => file.startsWith(home + sep)) && /\.(json|csv|html|liquid)$/i.test(file);
  const bytes = isOurs ? await readFile(file).catch(() => undefined) : undefined;
  if (!bytes) throw new Refusal(404, 'This is not a file of the configuration.');
  return decodeText(bytes).split(/\r\n|\r|\n/);
}

function folderRoutes(app: FastifyInstance, workspace: Workspace): void {
  app.get('/api/folder', (_request, reply) => {
    const { raw } = reply.hijack();
    const send = (): void =>
      void raw.write(`data: ${JSON.stringify(describeFolder(workspace))}\n\n`);
    raw.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    raw.write('retry: 1000\n');
    raw.on('close', workspace.subscribe(send));
    send();
  });
  app.post<{ Body: { file: string } }>('/api/source', taking({ file: text }), ({ body }) =>
    readSource(workspace.folder, body.file),
  );
}

function productRoutes(app: FastifyInstance, workspace: Workspace, borrowed: Borrowed): void {
  for (const [name, view] of Object.entries({
    product: productView,
    diagram: diagramView,
    gallery: galleryView,
  })) {
    app.post<{ Body: { selection: Selection } }>(
      `/api/${name}`,
      taking({ selection }),
      async ({ body }) => view(await sceneOf(workspace, body.selection)),
    );
  }
  app.post<{ Body: { selection: Selection; method: string; args: string[] } }>(
    '/api/lookup',
    taking({ selection, method: text, args: { type: 'array', items: text } }),
    async ({ body }) => {
      const lookups = new Map(
        Object.entries(lookupsFor(await sceneOf(workspace, body.selection), borrowed.samples)),
      );
      return { found: lookups.get(body.method)?.(...body.args) };
    },
  );
  app.get<{ Params: { link: string }; Querystring: Selection }>(
    '/help/:link',
    { schema: { querystring: selection } },
    async ({ params: { link }, query }, reply) => {
      const scene = await sceneOf(workspace, query);
      const html = wordsOf(scene.product, scene.language).content[`questions/${link}.html`];
      const page = borrowed.themedPage(
        scene,
        link,
        html ?? '<p>This help link has no page yet.</p>',
      );
      return reply
        .type('text/html; charset=utf-8')
        .header('content-security-policy', 'sandbox')
        .send(page);
    },
  );
  app.get<{ Querystring: { brand: string; file: string } }>(
    '/api/asset',
    { schema: { querystring: object({ brand: text, file: text }) } },
    async ({ query: { brand, file } }, reply) => {
      const { brands } = await workspace.upToDate(brand);
      const bytes = brands.find(({ id }) => id === brand)?.assets.get(file);
      if (!bytes) throw new Refusal(404, `There is no assets/${file}.`);
      // A browser tells any other picture by its bytes.
      const type = /\.svg$/i.test(file) ? 'image/svg+xml' : 'application/octet-stream';
      return reply.type(type).header('content-security-policy', 'sandbox').send(Buffer.from(bytes));
    },
  );
  // A help page asks for the site's fonts, and does without.
  app.get('/fonts.css', (_request, reply) => reply.type('text/css').send(''));
}

function answerRoutes(app: FastifyInstance, workspace: Workspace): void {
  for (const [name, work] of Object.entries({ inspect, fill: fillIn })) {
    app.post<{ Body: Answered }>(`/api/${name}`, taking(answered), async ({ body }) =>
      work(await sceneOf(workspace, body.selection), body.answers),
    );
  }
  app.post<{ Body: Answered & { name: string; description: string } }>(
    '/api/examples',
    taking({ ...answered, name: text, description: text }),
    async ({ body }) => ({
      file: await saveExample(workspace.folder, await sceneOf(workspace, body.selection), body),
    }),
  );
}

export async function buildPreview(
  workspace: Workspace,
  borrowed: Borrowed,
): Promise<FastifyInstance> {
  const app = Fastify({
    forceCloseConnections: true,
    ajv: { customOptions: { coerceTypes: false, allowUnionTypes: true } },
  });
  // It shows the tariff and writes files, so a web page whose name leads here must not reach it.
  app.addHook('onRequest', async ({ hostname, host, headers }, reply) => {
    if (!['localhost', '127.0.0.1'].includes(hostname))
      throw new Refusal(403, 'Open the preview at 127.0.0.1.');
    const { origin = `http://${host}` } = headers;
    if (origin !== `http://${host}`) throw new Refusal(403, 'Only the studio itself may ask this.');
    // Nor may one put it in a frame, and have the author click on it unawares.
    reply.header('x-frame-options', 'SAMEORIGIN');
  });
  app.setErrorHandler((error, _request, reply) => {
    if (error instanceof EditError) reply.code(error instanceof Conflict ? 409 : 400);
    return reply.send(error);
  });
  await app.register(fastifyStatic, { root: packagePath('dist/preview') });
  folderRoutes(app, workspace);
  productRoutes(app, workspace, borrowed);
  answerRoutes(app, workspace);
  editingRoutes(app, workspace);
  rateRoutes(app, workspace);
  await reviewRoutes(app, workspace);
  return app;
}
