import { randomBytes } from 'node:crypto';
import { notA } from '#config/suggest.ts';
import { isLocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import { ensureKeys } from '#server/identity/index.ts';
import {
  addEndpoint,
  endpointsOf,
  lockEndpoint,
  placeEvents,
  removeEndpoint,
  replay,
  secretOf,
  skip,
  stateOf,
  type Endpoint,
} from '#server/partners/index.ts';
import { recordAudit, type Database, type Mode, type Visit } from '#server/platform/index.ts';
import { misuse } from '../../misuse.ts';
import { openBrand, operator, withRecords, type BrandOptions } from '../../wiring/open-brand.ts';
import { readPartner } from '../partner-names.ts';

export interface EndpointOptions extends BrandOptions {
  partner: string;
  wholeBrand?: boolean;
}

function audit(
  tx: Database,
  visit: Visit,
  id: string,
  action: string,
  after: object,
): Promise<void> {
  return recordAudit(tx, { ...visit, admin: operator(), ownerId: id }, { action, after });
}

function readAddress(typed: string, mode: Mode): URL {
  const schemes = mode === 'live' ? ['https:'] : ['https:', 'http:'];
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !schemes.includes(url.protocol))
    misuse(`The address must begin with ${schemes.join('// or ')}// in ${mode} mode.`);
  if (url.username || url.password)
    misuse('The address cannot hold a password. The signature shows who is calling.');
  return url;
}

export async function add(typed: string, options: EndpointOptions): Promise<void> {
  const opened = await openBrand(options);
  const { settings, brand } = opened;
  const { href: url, origin } = readAddress(typed, settings.mode);
  const { wholeBrand = false } = options;
  await withRecords(opened, async (db, visit) => {
    // A name that is on no key has no business of its own, so it would never be sent anything.
    const partner = await readPartner(db, visit, options.partner, wholeBrand);
    const words = partner.toLowerCase().match(/[a-z\d]+/g) ?? ['endpoint'];
    const endpointId = `${words.join('-').slice(0, 40)}-${randomBytes(4).toString('hex')}`;
    const twin = (await endpointsOf(db, brand.id)).find(
      (other) => other.url === url && other.partner === partner,
    );
    if (twin) misuse(`${twin.endpointId} already sends ${partner}'s events there.`);
    const secret = secretOf(await ensureKeys(db, settings.secrets, brand.id), endpointId);
    const endpoint = { endpointId, brand: brand.id, partner, wholeBrand, url };
    await db.transaction(async (tx) => {
      await addEndpoint(tx, { ...endpoint, createdAt: visit.now });
      await audit(tx, visit, endpointId, 'endpointAdded', { partner, wholeBrand, origin });
    });
    // As with a key, only the secret goes to the standard output.
    console.log(secret);
    console.error(`That is the secret of ${endpointId}. It cannot be shown again.`);
  });
}

async function describe(db: Database, endpoint: Endpoint): Promise<string> {
  const { endpointId, partner, wholeBrand } = endpoint;
  const { address, waiting, next, failingSince, lastFault } = await stateOf(db, endpoint);
  const sees = wholeBrand ? 'the whole brand' : 'its own business';
  const line = `${endpointId}  ${address}  ${partner} (${sees})  ${waiting} waiting`;
  if (!failingSince || !next) return line;
  return `${line}\n  Failing since ${failingSince.toISOString()}: ${lastFault} for ${next.type} ${next.id}`;
}

export async function list(options: BrandOptions): Promise<void> {
  await withRecords(await openBrand(options), async (db, { brand }) => {
    await placeEvents(db);
    const endpoints = await endpointsOf(db, brand.id);
    if (endpoints.length === 0) console.log(`${brand.id} has no endpoints.`);
    for (const endpoint of endpoints) console.log(await describe(db, endpoint));
  });
}

/** Runs `work` in a transaction that holds the endpoint, and prints what it gives. */
async function change(
  id: string,
  options: BrandOptions,
  work: (tx: Database, visit: Visit, endpoint: Endpoint) => Promise<string>,
): Promise<void> {
  const done = await withRecords(await openBrand(options), async (db, visit) => {
    await placeEvents(db);
    return db.transaction(async (tx) => {
      const endpoint = await lockEndpoint(tx, id);
      if (endpoint?.brand === visit.brand.id) return work(tx, visit, endpoint);
      const ids = (await endpointsOf(tx, visit.brand.id)).map(({ endpointId }) => endpointId);
      return misuse(notA(id, `an endpoint of ${visit.brand.id}`, ids));
    });
  });
  console.log(done);
}

export function remove(id: string, options: BrandOptions): Promise<void> {
  return change(id, options, async (tx, visit, endpoint) => {
    await removeEndpoint(tx, endpoint, visit.now);
    await audit(tx, visit, id, 'endpointRemoved', { partner: endpoint.partner });
    return `Removed ${id}.`;
  });
}

export function replayFrom(id: string, from: string, options: BrandOptions): Promise<void> {
  return change(id, options, async (tx, visit, endpoint) => {
    const isDate = isLocalDate(from);
    const start = isDate ? startOfDay(from, visit.brand.settings.formats.timeZone) : from;
    if (!(await replay(tx, endpoint, start))) {
      const neither = `"${from}" is neither an event of ${endpoint.brand} nor a date such as 2027-01-31.`;
      misuse(isDate ? `There is no event on or after ${from}.` : neither);
    }
    await audit(tx, visit, id, 'endpointReplayed', { from });
    return `The server will send ${id} everything from ${from}.`;
  });
}

export function skipEvent(id: string, eventId: string, options: BrandOptions): Promise<void> {
  return change(id, options, async (tx, visit, endpoint) => {
    if (!(await skip(tx, endpoint, eventId)))
      misuse(`${eventId} is not the next event for ${id}. "webhooks list" shows which is.`);
    await audit(tx, visit, id, 'eventSkipped', { eventId });
    return `${id} will not be sent ${eventId}. It is still in the feed.`;
  });
}
