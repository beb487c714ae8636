// Production builds of each contender's page, served on loopback to one Chromium.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import { validatorModuleFor } from 'coverform/renderer/validators';
import Fastify from 'fastify';
import { build } from 'vite';
import { configurationOf } from './pages/configuration.js';
import { formOf } from './pages/questions.js';
import { atEnd, once, temporaryFolder } from './resources.js';

const sources = {
  coverform: 'pages/coverform.jsx',
  'hook-form': 'peers/hook-form.jsx',
  rjsf: 'peers/rjsf.jsx',
  'bare-rjsf': 'peers/bare-rjsf.jsx',
  'json-forms': 'peers/json-forms/page.jsx',
  survey: 'peers/survey.jsx',
};

const site = once(async () => {
  const folder = temporaryFolder();
  for (const size of [40, 400]) {
    for (const kinds of ['plain', 'varied']) {
      const { questions } = configurationOf(formOf(size, kinds === 'varied').questions);
      await writeFile(
        join(folder, `validators-${kinds}-${size}.js`),
        validatorModuleFor(questions),
      );
    }
  }
  const server = Fastify().register(fastifyStatic, { root: folder });
  atEnd(() => server.close());
  return { folder, url: await server.listen({ host: '127.0.0.1', port: 0 }) };
});

/** Builds a contender's page, alone so that it shares no chunk, and gives its address. */
export const pageOf = once(async (name) => {
  const { folder, url } = await site();
  const outDir = join(folder, name);
  await mkdir(outDir);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    oxc: { jsx: { runtime: 'automatic' } },
    build: { outDir, rolldownOptions: { input: resolve(import.meta.dirname, sources[name]) } },
  });
  const tags = output.map(({ fileName, isEntry }) => {
    if (isEntry) return `<script type="module" src="${fileName}"></script>`;
    return fileName.endsWith('.css') ? `<link rel="stylesheet" href="${fileName}">` : '';
  });
  const head = `<!doctype html><meta charset="utf-8">${tags.join('')}`;
  await writeFile(join(outDir, 'index.html'), `${head}<div id="root"></div>`);
  return `${url}/${name}/`;
});
