import { formatFindings, loadConfiguration } from '#config/load.ts';
import type { Connection } from '#server/db/database.ts';
import { openEmbedded } from '#server/db/embedded.ts';
import { openPostgres } from '#server/db/postgres.ts';
import { StartupError } from '#server/startup-error.ts';
import { readSettings, type Settings } from './settings.ts';
import { startServer } from './start-server.ts';

export function connect({ databaseUrl, dataFolder }: Settings): Promise<Connection> {
  return databaseUrl ? openPostgres(databaseUrl) : openEmbedded(dataFolder);
}

function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
}

/** Serves the app and its API until the process is told to stop. */
export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const { configuration, findings } = await loadConfiguration(settings.configFolder);
  if (findings.length > 0) console.error(formatFindings(findings));
  if (!configuration)
    throw new StartupError('The configuration has errors, so the server did not start.');

  const connection = await connect(settings);
  try {
    const server = await startServer(settings, configuration, connection);
    const stopped = untilStopped();
    console.log(`Coverform is serving in ${settings.mode} mode at ${server.url}`);
    await stopped;
    await server.close();
  } finally {
    await connection.close();
  }
}
