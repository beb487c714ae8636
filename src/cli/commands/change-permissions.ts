import { notA } from '#config/suggest.ts';
import { knownPermissions, permissions } from '#domain/permissions.ts';
import { listStaff, setPermissions } from '#server/back-office/index.ts';
import { findOrCreateUser, findUserByEmail, type User } from '#server/identity/index.ts';
import { StartupError, type Database, type Visit } from '#server/platform/index.ts';
import { misuse } from '../misuse.ts';
import { readIssuers } from '../settings/issuers.ts';
import {
  emailFrom,
  openBrand,
  operator,
  withRecords,
  type BrandOptions,
} from '../wiring/open-brand.ts';

const describe = (user: User): string =>
  `${user.email}  ${user.permissions.join(' ') || '(no permissions)'}`;

/** Runs `work` in a transaction, and prints the lines that it gives. */
async function run(
  options: BrandOptions,
  work: (tx: Database, visit: Visit) => Promise<string[]>,
): Promise<void> {
  const opened = await openBrand(options);
  const { settings, brands, brand } = opened;
  if (readIssuers(settings, brands).has(brand.id)) {
    throw new StartupError(`${brand.id} has an outside issuer. Set permissions there.`);
  }
  const lines = await withRecords(opened, (db, visit) => db.transaction((tx) => work(tx, visit)));
  console.log(lines.join('\n'));
}

export function grant(typed: string, names: string[], options: BrandOptions): Promise<void> {
  return run(options, async (tx, visit) => {
    const known = knownPermissions(visit.brand.products.values());
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) misuse(notA(unknown, 'a permission', known));
    const email = emailFrom(typed, visit);
    const user = await findOrCreateUser(tx, visit.brand.id, { email });
    const held = await setPermissions(tx, visit, user, [...user.permissions, ...names], operator());
    const isAdmin = held.permissions.includes(permissions.impersonate);
    return [describe(held), ...(isAdmin ? [] : [`They also need ${permissions.impersonate}.`])];
  });
}

export function revoke(email: string, names: string[], options: BrandOptions): Promise<void> {
  return run(options, async (tx, visit) => {
    const user =
      (await findUserByEmail(tx, visit.brand.id, email)) ??
      misuse(`${visit.brand.id} has no user with the address ${email}.`);
    const unheld = names.find((name) => !user.permissions.includes(name));
    if (unheld !== undefined) misuse(notA(unheld, `held by ${email}`, user.permissions));
    const kept = user.permissions.filter((name) => names.length > 0 && !names.includes(name));
    return [describe(await setPermissions(tx, visit, user, kept, operator()))];
  });
}

export function list(options: BrandOptions): Promise<void> {
  return run(options, async (tx, { brand }) => {
    const staff = await listStaff(tx, brand.id);
    return [
      ...(staff.length > 0 ? staff.map(describe) : ['Nobody holds a permission.']),
      `\nPermissions: ${knownPermissions(brand.products.values()).join(' ')}`,
    ];
  });
}
