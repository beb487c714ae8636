// The OpenAPI paths of a sandbox server, which runs on a scratch database for as long as that takes.
import { subscribe } from 'node:diagnostics_channel';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import swagger from '@fastify/swagger';
import { formatFindings, loadConfiguration } from '#config/load.ts';
import { connect } from '../../src/cli/commands/serve.ts';
import { readSettings } from '../../src/cli/settings/settings.ts';
import { startServer } from '../../src/cli/wiring/start-server.ts';

// The published document leaves out the sandbox, whose routes the app calls too.
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.register(swagger, {
    decorator: 'sandboxDocument',
    openapi: { openapi: '3.1.0' },
    refResolver: { buildLocalReference: ({ $id }) => $id },
    transform: ({ url, schema }) => ({
      url,
      schema: { ...schema, hide: !url.startsWith('/sandbox/') || !schema?.response },
    }),
  }),
);

async function readPaths(folder) {
  const settings = readSettings({ PORT: '0', COVERFORM_DATA: folder, COVERFORM_DEADLINES: 'off' });
  const { configuration, findings } = await loadConfiguration(settings.configFolder);
  if (!configuration) throw new Error(formatFindings(findings));
  const connection = await connect(settings);
  const server = await startServer(settings, configuration, connection);
  try {
    return { ...server.app.swagger().paths, ...server.app.sandboxDocument().paths };
  } finally {
    await server.close();
    await connection.close();
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'coverform-'));
export const paths = await readPaths(scratch).finally(() => rm(scratch, { recursive: true }));
