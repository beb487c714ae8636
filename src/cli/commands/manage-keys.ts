import { notA } from '#config/suggest.ts';
import { dateAt } from '#foundation/zone.ts';
import keySchemas from '#schemas/api/partners/keys.json' with { type: 'json' };
import { listKeys, makeKey, revokeKey, type KeyRow } from '#server/partners/index.ts';
import { isScope, scopes, type Visit } from '#server/platform/index.ts';
import { misuse } from '../misuse.ts';
import { openBrand, operator, withRecords, type BrandOptions } from '../wiring/open-brand.ts';
import { readPartner, tidyName } from './partner-names.ts';

export interface KeyOptions extends BrandOptions {
  partner: string;
  scope: string[];
  perHour?: string;
  wholeBrand?: boolean;
}

const rules = keySchemas.definitions.NewSandboxKey.properties;

function describe(key: KeyRow, { brand }: Visit): string {
  const day = (instant: Date): string => dateAt(instant, brand.settings.formats.timeZone);
  return [
    key.keyId,
    key.partner,
    key.scopes.join(','),
    `${key.perHour} an hour`,
    key.wholeBrand && 'whole brand',
    `made ${day(key.createdAt)}`,
    key.revokedAt && `revoked ${day(key.revokedAt)}`,
  ]
    .filter(Boolean)
    .join('  ');
}

function readKeyOptions(options: KeyOptions): Parameters<typeof makeKey>[2] {
  const partner = tidyName(options.partner);
  if (!new RegExp(rules.partner.pattern, 'u').test(partner)) {
    misuse("a partner's name has up to 60 letters, digits, spaces and . & ' -");
  }
  const names = options.scope.flatMap((each) => each.match(/[^,\s]+/g) ?? each);
  const unknown = names.find((name) => !isScope(name));
  if (unknown !== undefined) misuse(notA(unknown, 'a scope', scopes));
  const perHour = options.perHour === undefined ? undefined : Number(options.perHour);
  const { minimum, maximum } = rules.perHour;
  if (
    perHour !== undefined &&
    !(Number.isInteger(perHour) && perHour >= minimum && perHour <= maximum)
  ) {
    misuse(`--per-hour is a whole number from ${minimum} to ${maximum}.`);
  }
  return {
    partner,
    scopes: names.filter(isScope),
    perHour,
    wholeBrand: options.wholeBrand ?? false,
  };
}

/** Only the key goes to the standard output, so that a script can take it. */
export async function add(options: KeyOptions): Promise<void> {
  const wanted = readKeyOptions(options);
  await withRecords(await openBrand(options), async (db, visit) => {
    const partner = await readPartner(db, visit, wanted.partner, true);
    const by = { ...visit, admin: operator() };
    console.log(await db.transaction((tx) => makeKey(tx, by, { ...wanted, partner })));
    console.error(`That is ${partner}'s key for ${visit.origin}. It cannot be shown again.`);
  });
}

export async function list(options: BrandOptions): Promise<void> {
  await withRecords(await openBrand(options), async (db, visit) => {
    const lines = (await listKeys(db, visit.brand.id)).map((key) => describe(key, visit));
    console.log(lines.join('\n') || `${visit.brand.id} has no keys.`);
  });
}

/** A whole key will do for its id, since that is what turns up when one leaks. */
export async function revoke(id: string, options: BrandOptions): Promise<void> {
  await withRecords(await openBrand(options), async (db, visit) => {
    const { brand } = visit;
    const key =
      (await listKeys(db, brand.id)).find(({ keyId }) => id.trim().startsWith(keyId)) ??
      misuse(`${brand.id} has no such key. "coverform keys list" gives their ids.`);
    const by = { ...visit, admin: operator() };
    console.log(describe(await db.transaction((tx) => revokeKey(tx, by, key)), visit));
  });
}
