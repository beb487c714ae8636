// What a browser loads before it calls the API: the app, its files and the brand's.
import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import serialize from 'serialize-javascript';
import { packagePath } from '#config/package-root.ts';
import type { Site } from '#schemas/generated/api.ts';
import {
  brandImages,
  compress,
  found,
  htmlTemplate,
  notFound,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
import { describeSite } from './describe-site.ts';

const webRoot = packagePath('dist/web');
const fontName = 'Figtree Variable';

const typesByExtension: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
};

// These belong to programs, so a wrong path under them is an error and not the home page.
const isAppPath = (url: string): boolean =>
  !/^\/(api|assets|brand|content|sandbox)\b(?!-)/.test(url);

const appHead = htmlTemplate(`<title>{{ site.name }}</title>
<link rel="icon" href="{{ icon }}">
<link rel="preload" href="{{ logo }}" as="image">
{% if font %}<link rel="preload" href="{{ font }}" as="font" crossorigin>{% endif %}
<script type="application/json" id="site">{{ json | raw }}</script>`);

function appPage(template: string, site: Site, font: string): string {
  const head = appHead({
    site,
    ...brandImages(site.theme),
    font: site.theme.fontFamily.includes(fontName) && font,
    json: serialize(site, { isJSON: true }),
  });
  return template
    .replace(/<html lang="\w+"/, `<html lang="${site.language}"`)
    .replace('<!--site-->', () => head);
}

async function fontPath(): Promise<string> {
  const files = await readdir(`${webRoot}/assets`);
  return `/assets/${files.find((name) => name.startsWith('figtree-latin-wght-normal'))}`;
}

/** The app's bundled font, for pages that are not the app. */
async function fontStyles(): Promise<string> {
  return `@font-face{font-family:'${fontName}';font-weight:300 900;font-display:swap;src:url(${await fontPath()})}`;
}

export async function pageRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(fastifyStatic, {
    root: `${webRoot}/assets`,
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
    preCompressed: true,
  });

  app.get('/fonts.css', async (_request, reply) => reply.type('text/css').send(await fontStyles()));

  app.get<{ Params: { name: string } }>(
    '/brand/:name',
    { compress },
    ({ visit, params: { name } }, reply) => {
      const bytes = found(visit.brand.assets.get(name), 'file');
      reply.type(typesByExtension[extname(name)] ?? 'application/octet-stream');
      reply.header('cache-control', 'public, max-age=3600').send(Buffer.from(bytes));
    },
  );

  let template: string | undefined;
  let font: string | undefined;
  app.get('/*', { compress, schema: { hide: true } }, async ({ url, visit }, reply) => {
    if (!isAppPath(url)) throw notFound('route');
    template ??= await readFile(`${webRoot}/index.html`, 'utf8');
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
    font ??= await fontPath();
    return appPage(template, describeSite(visit, services), font);
  });

  app.setNotFoundHandler(() => {
    throw notFound('route');
  });
}

export function siteRoutes(api: Api, services: Services): void {
  api.get(
    '/site',
    {
      config: { access: 'anyone' },
      schema: {
        summary: "The brand's theme, schemes and wording",
        response: { 200: shape('Site') },
      },
    },
    ({ visit }) => describeSite(visit, services),
  );
}
