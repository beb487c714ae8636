// What every command that works on one brand's records needs first.
import { randomUUID } from 'node:crypto';
import { userInfo } from 'node:os';
import { formatFindings, loadConfiguration } from '#config/load.ts';
import { notA } from '#config/suggest.ts';
import { createSandboxClock } from '#sandbox/clock/clock.ts';
import { prepareRecords } from '#sandbox/records.ts';
import { readEmail, type Caller } from '#server/identity/index.ts';
import {
  FolderInUse,
  serveBrands,
  StartupError,
  systemClock,
  visitAt,
  type Brands,
  type Database,
  type ServedBrand,
  type Visit,
} from '#server/platform/index.ts';
import { connect } from '../commands/serve.ts';
import { misuse } from '../misuse.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { confirmMode } from './start-server.ts';

export interface BrandOptions {
  brand?: string;
}

export interface OpenBrand {
  settings: Settings;
  brands: Brands;
  brand: ServedBrand;
}

/** Whoever runs the command, as the audit trail names them. */
export function operator(): Caller['admin'] {
  const email = `${userInfo().username} (command line)`;
  return { id: 'command-line', email, requestId: randomUUID() };
}

export function emailFrom(typed: string, visit: Visit): string {
  return readEmail(typed, visit) ?? misuse(`"${typed}" is not an e-mail address.`);
}

export async function openBrand(options: BrandOptions): Promise<OpenBrand> {
  const settings = readSettings(process.env);
  const { configuration, findings } = await loadConfiguration(settings.configFolder);
  if (!configuration) {
    throw new StartupError(
      `${formatFindings(findings)}\nThe configuration has errors, so nothing was done.`,
    );
  }
  const brands = serveBrands(configuration, settings.fallbackBrand);
  const { brand: wanted = brands.forHost('').id } = options;
  const ids = brands.all.map(({ id }) => id);
  const brand = brands.all.find(({ id }) => id === wanted) ?? misuse(notA(wanted, 'a brand', ids));
  return { settings, brands, brand };
}

export async function withRecords<Result>(
  { settings, brand }: OpenBrand,
  work: (db: Database, visit: Visit) => Promise<Result>,
): Promise<Result> {
  const connection = await connect(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new StartupError(
      `The embedded database in ${settings.dataFolder} is in use, so nothing was done. ` +
        'Stop the server and try again. With PostgreSQL (DATABASE_URL) it can stay up.',
    );
  });
  try {
    const { db } = connection;
    await confirmMode(db, settings.mode);
    if (settings.mode === 'sandbox') await prepareRecords(db);
    const clock = settings.mode === 'sandbox' ? createSandboxClock(db) : systemClock;
    return await work(db, visitAt(brand, await clock.now()));
  } finally {
    await connection.close();
  }
}
