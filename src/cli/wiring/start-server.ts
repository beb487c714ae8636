import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { answersSchema } from '#authoring/json-schema/answers-schema.ts';
import { referredCustomers } from '#authoring/population/referred.ts';
import type { Configuration } from '#config/configuration.ts';
import { holdRequests } from '#sandbox/clock/hold-requests.ts';
import { openSandbox } from '#sandbox/sandbox.ts';
import { allDeadlines, allJobs, buildApp, hooks } from '#server/app/index.ts';
import { openArchive } from '#server/catalogue/index.ts';
import { openSignIn } from '#server/identity/index.ts';
import { startWebhooks } from '#server/partners/index.ts';
import {
  onPort,
  openJobQueue,
  runDue,
  serveBrands,
  StartupError,
  storeOnce,
  systemClock,
  type Api,
  type Connection,
  type Database,
  type Mode,
  type Services,
} from '#server/platform/index.ts';
import { readIssuers } from '../settings/issuers.ts';
import type { Settings } from '../settings/settings.ts';
import { listen, type Listener } from './listen.ts';
import { createProviders } from './providers.ts';

export interface RunningServer {
  url: string;
  app: Api;
  services: Services;
  close(): Promise<void>;
}

/** The sandbox can make anyone an admin, so its data must never be taken for real. */
export async function confirmMode(db: Database, mode: Mode): Promise<void> {
  const recorded = await storeOnce(db, 'mode', mode);
  if (recorded === mode) return;
  throw new StartupError(
    `This database was made in ${recorded} mode, and cannot serve ${mode} mode.`,
  );
}

async function serveOn(
  listener: Listener,
  settings: Settings,
  configuration: Configuration,
  connection: Connection,
  observe?: (app: Api) => unknown,
): Promise<RunningServer> {
  const { mode } = settings;
  const { db } = connection;
  await confirmMode(db, mode);
  const served =
    mode === 'sandbox' ? onPort(configuration, new URL(listener.url).port) : configuration;
  const brands = serveBrands(served, settings.fallbackBrand);
  const archive = await openArchive(db, brands);
  const signIn = await openSignIn(db, settings.secrets, brands, readIssuers(settings, brands));
  const jobs = await openJobQueue(connection, allJobs, settings.meetsDeadlines);
  const sandbox =
    mode === 'sandbox'
      ? await openSandbox(db, listener.url, settings.configFolder, referredCustomers)
      : undefined;
  const services: Services = {
    mode,
    db,
    brands,
    archive,
    jobs,
    signIn,
    rates: settings.rates,
    hooks,
    clock: sandbox?.clock ?? systemClock,
    providers: createProviders(sandbox?.providerSettings ?? settings.variables),
  };
  const stopping = new AbortController();
  const app = await buildApp(services, { ...settings, answersSchema, stopping: stopping.signal });
  await sandbox?.mount(app, services);
  observe?.(app);
  await app.ready();
  const answer: RequestListener = (request, response) => app.routing(request, response);
  listener.handOver(sandbox ? holdRequests(sandbox.clock, answer) : answer);
  await jobs.work(services, app.log);
  if (settings.meetsDeadlines) {
    await jobs.everyMinute('run-due', async (signal) =>
      runDue(services, await services.clock.now(), { log: app.log, signal, kinds: allDeadlines }),
    );
  }
  const stopWebhooks = startWebhooks(services, { loopback: listener.url, log: app.log });
  return {
    url: listener.url,
    app,
    services,
    async close() {
      stopping.abort();
      await sleep(settings.drainSeconds * 1000);
      await stopWebhooks();
      await listener.drain();
      // The port goes last: in the sandbox, jobs call simulators on it and simulators call back.
      await jobs.stop();
      await sandbox?.close();
      await listener.close();
      await app.close();
    },
  };
}

/** `observe` may add hooks before the app is sealed. */
export async function startServer(
  settings: Settings,
  configuration: Configuration,
  connection: Connection,
  observe?: (app: Api) => unknown,
): Promise<RunningServer> {
  const listener = await listen(settings.host, settings.port);
  try {
    return await serveOn(listener, settings, configuration, connection, observe);
  } catch (error) {
    await listener.close();
    throw error;
  }
}
