import { userInfo } from 'node:os';
import type { Command } from 'commander';
import { formatFindings, loadConfiguration } from '#config/load.ts';
import { notA } from '#config/suggest.ts';
import { knownPermissions, permissions } from '#domain/permissions.ts';
import { listStaff, setPermissions } from '#server/admin/grants.ts';
import { serveBrands } from '#server/brands/brands.ts';
import type { Database } from '#server/db/database.ts';
import { FolderInUse } from '#server/db/folder-lock.ts';
import { visitAt, type Visit } from '#server/http/visit.ts';
import { StartupError } from '#server/startup-error.ts';
import { readEmail } from '#server/users/read-typed.ts';
import type { User } from '#server/users/tables.ts';
import { findOrCreateUser, findUserByEmail } from '#server/users/users.ts';
import type { AdminOptions } from './admin.ts';
import { readIssuers } from './issuers.ts';
import { chooseBrand } from './load-back-book.ts';
import { connect } from './serve.ts';
import { readSettings } from './settings.ts';
import { confirmMode } from './start-server.ts';

function misuse(command: Command, message: string): never {
  return command.error(`error: ${message}`, { exitCode: 2 });
}

const describe = (user: User): string =>
  `${user.email}  ${user.permissions.join(' ') || '(no permissions)'}`;

const operator = (): string => `${userInfo().username} (command line)`;

/** Runs `work` in a transaction, and prints the lines that it gives. */
async function run(
  command: Command,
  options: AdminOptions,
  work: (tx: Database, visit: Visit) => Promise<string[]>,
): Promise<void> {
  const settings = readSettings(process.env);
  const { configuration, findings } = await loadConfiguration(settings.configFolder);
  if (!configuration) throw new StartupError(formatFindings(findings));
  const brands = serveBrands(configuration, settings.fallbackBrand);
  const brand = chooseBrand(brands, options.brand, (message) => misuse(command, message));
  if (readIssuers(settings, brands).has(brand.id)) {
    throw new StartupError(`${brand.id} has an outside issuer. Set permissions there.`);
  }
  const connection = await connect(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new StartupError(
      `The embedded database in ${settings.dataFolder} is in use. Stop the server and try again. With PostgreSQL (DATABASE_URL) it can stay up.`,
    );
  });
  try {
    await confirmMode(connection.db, settings.mode);
    const lines = await connection.db.transaction((tx) => work(tx, visitAt(brand, new Date())));
    console.log(lines.join('\n'));
  } finally {
    await connection.close();
  }
}

export function grant(
  command: Command,
  typed: string,
  names: string[],
  options: AdminOptions,
): Promise<void> {
  return run(command, options, async (tx, visit) => {
    const known = knownPermissions(visit.brand.products.values());
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) misuse(command, notA(unknown, 'a permission', known));
    const email =
      readEmail(typed, visit) ?? misuse(command, `"${typed}" is not an e-mail address.`);
    const user = await findOrCreateUser(tx, visit.brand.id, { email });
    const held = await setPermissions(tx, visit, user, [...user.permissions, ...names], operator());
    const isAdmin = held.permissions.includes(permissions.impersonate);
    return [describe(held), ...(isAdmin ? [] : [`They also need ${permissions.impersonate}.`])];
  });
}

export function revoke(
  command: Command,
  email: string,
  names: string[],
  options: AdminOptions,
): Promise<void> {
  return run(command, options, async (tx, visit) => {
    const user =
      (await findUserByEmail(tx, visit.brand.id, email)) ??
      misuse(command, `${visit.brand.id} has no user with the address ${email}.`);
    const unheld = names.find((name) => !user.permissions.includes(name));
    if (unheld !== undefined) misuse(command, notA(unheld, `held by ${email}`, user.permissions));
    const kept = user.permissions.filter((name) => names.length > 0 && !names.includes(name));
    return [describe(await setPermissions(tx, visit, user, kept, operator()))];
  });
}

export function list(command: Command, options: AdminOptions): Promise<void> {
  return run(command, options, async (tx, { brand }) => {
    const staff = await listStaff(tx, brand.id);
    return [
      ...(staff.length > 0 ? staff.map(describe) : ['Nobody holds a permission.']),
      `\nPermissions: ${knownPermissions(brand.products.values()).join(' ')}`,
    ];
  });
}
