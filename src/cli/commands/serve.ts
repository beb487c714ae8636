import { formatFindings, loadConfiguration } from '#config/load.ts';
import {
  isDatabaseOutage,
  openEmbedded,
  openPostgres,
  StartupError,
  type Api,
  type Connection,
  type Opening,
} from '#server/platform/index.ts';
import { confirmSettings } from '../settings/confirm-settings.ts';
import { configFolderOf, type Settings } from '../settings/settings.ts';
import { warningsFor } from '../settings/warnings.ts';
import { startServer, type RunningServer } from '../wiring/start-server.ts';
import { untilStopped } from '../wiring/until-stopped.ts';

export function connect(
  { databaseUrl, dataFolder }: Settings,
  opening?: Opening,
): Promise<Connection> {
  return databaseUrl ? openPostgres(databaseUrl, opening) : openEmbedded(dataFolder, opening);
}

/** pg-boss marks a job done without awaiting it. If that fails, the job expires and runs again. */
function outliveOutages({ app }: RunningServer): void {
  process.on('unhandledRejection', (err) => {
    if (!isDatabaseOutage(err)) {
      app.log.fatal({ err }, 'A failure was not handled');
      process.exit(1);
    }
    app.log.error({ err }, 'Background work lost the database');
  });
}

/** Serves the app and its API until the process is told to stop. `observe` may add hooks. */
export async function serve(observe?: (app: Api) => unknown): Promise<void> {
  const { configuration, findings } = await loadConfiguration(configFolderOf(process.env));
  if (findings.length > 0) console.error(formatFindings(findings));
  const settings = confirmSettings(process.env, configuration);
  if (!configuration)
    throw new StartupError('The configuration has errors, so the server did not start.');

  const connection = await connect(settings);
  try {
    const server = await connection.alone(() =>
      startServer(settings, configuration, connection, observe),
    );
    outliveOutages(server);
    const stopped = untilStopped();
    for (const warning of warningsFor(settings, server.services.brands)) console.warn(warning);
    console.log(`Coverform is serving in ${settings.mode} mode at ${server.url}`);
    await stopped;
    await server.close();
  } finally {
    await connection.close();
  }
}
