import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { once } from './resources.js';
import { interleaved } from './sampling.js';
import { importSource, newDatabase, startProcess, startServer } from './servers.js';

const visitors = 8;
const roundMs = 2000;
// Node is still optimising a route's code after some thousands of requests.
const warmUpSaves = 5000;

const example = JSON.parse(readFileSync('product-config/halden/examples/standard.json', 'utf8'));

const formChanges = once(() => importSource('./src/domain/proposal/changes/form-changes.ts'));

/** A visitor with the standard example's quote, priced. */
export async function newQuote(server) {
  const { changesFromForm } = await formChanges();
  const { accessToken: token } = await server.call('POST', '/api/session');
  const body = { schemeCode: example.scheme };
  const { proposalCode, today } = await server.call('POST', '/api/proposals', { token, body });
  const { sections } = await server.call('GET', `/api/products/${example.scheme}`, { token });
  const changes = sections
    .filter(({ id }) => example.answers[id] && !Array.isArray(example.answers[id]))
    .flatMap((form) => changesFromForm(form, example.answers[form.id]));
  const path = `/api/proposals/${proposalCode}`;
  await server.send('PATCH', path, { token, body: { changes, coverStart: today } });
  const { status } = await server.call('PATCH', path, { token, body: withMileage(1000) });
  assert.equal(status, 'QUOTE');
  return { token, path };
}

const withMileage = (value) => ({
  applyRating: true,
  changes: [{ changeType: 'ASSET_DISCLOSURE_CHANGE', update: { path: 'annualMileage', value } }],
});

/** Every save carries a mileage that has not been priced before. */
function savesPerSecond(server, quotes) {
  let mileage = 1000;
  return async () => {
    const [first, start] = [mileage, performance.now()];
    const saveOften = async ({ token, path }) => {
      while (performance.now() - start < roundMs) {
        await server.send('PATCH', path, { token, body: withMileage((mileage += 1)) });
      }
    };
    await Promise.all(quotes.map(saveOften));
    return (1000 * (mileage - first)) / (performance.now() - start);
  };
}

export async function saveAndRate() {
  const database = await newDatabase();
  const bare = await startProcess('scripts/bench/bare-route.js', [], { DATABASE_URL: database });
  // Live mode wants an address for each provider. A save calls none of them.
  const { liveSettings } = await importSource('./tests/support/live-settings.ts');
  const server = await startServer(database, {
    ...liveSettings(bare.url),
    SMTP_URL: bare.url.replace('http', 'smtp'),
    COVERFORM_SECRET: randomBytes(32).toString('hex'),
  });
  const newQuotes = () => Promise.all(Array.from({ length: visitors }, () => newQuote(server)));
  const [ours, theirs] = [await newQuotes(), await newQuotes()];
  const contenders = { ours: savesPerSecond(server, ours), baseline: savesPerSecond(bare, theirs) };
  for (const round of Object.values(contenders)) {
    for (let saves = 0; saves < warmUpSaves;) saves += ((await round()) * roundMs) / 1000;
  }
  const result = await interleaved(15, contenders);
  await Promise.all([server.stop(), bare.stop()]);
  return result;
}
