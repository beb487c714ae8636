// The fixture was exported by the first release, which let a mandate pay for the wrong person.
// In it, each of these was done by a visitor, by Direct Debit unless it says otherwise:
// - Ann set up a mandate and stopped. Ben bought with it in the same browser.
// - Cai bought under Dee's address. Dee signed in, and bought with Cai's mandate.
// - Eve bought by card. Fay bought, signed in, and bought again with her own mandate.
// - Gus, signed in, bought. Hal, signed in, set up a mandate and stopped.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { restore, unusedDatabase } from '../../support/backup.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => {
  await restore(await unusedDatabase(), packagePath('tests/fixtures/export-1-payers.gz'));
  server = await startTestServer({ keepData: true, now: '2026-12-01T13:00:00Z' });
});
afterAll(() => server.close());

const read = async (name: string, path: string) =>
  (await (await server.user(`${name}@example.com`)).get(`/api${path}`)).body;

test.each([
  ['ben', 0, [false]],
  ['dee', 0, [true, false]],
  ['eve', 0, [true]],
  ['fay', 0, [true, true]],
  ['gus', 1, [true]],
  ['hal', 1, []],
])(
  '%s lists %i methods, and whether each account keeps its own is %j',
  async (name, listed, kept) => {
    expect(await read(name, '/paymentMethods')).toHaveLength(listed);
    const accounts = await read(name, '/customerAccounts');
    expect(accounts.map(({ paymentMethod }) => Boolean(paymentMethod))).toEqual(kept);
  },
);

test('an open quote keeps the mandate that was set up for it', async () => {
  const [{ proposalCode }] = await read('hal', '/proposals');
  const checkout = await read('hal', `/proposals/${proposalCode}/checkout?method=DIRECT_DEBIT`);
  expect(checkout.needsMandate).toBe(false);
});

test("those who had somebody else's mandate are asked for their own", async () => {
  await server.anyone.post('/sandbox/clock', { now: '2026-12-01T14:00:00Z' });
  await vi.waitFor(
    async () => {
      const { body } = await server.anyone.get('/sandbox/inbox');
      const asked = body.filter(({ text }) => text.includes("somebody else's cover"));
      expect(asked.map(({ to }) => String(to)).sort()).toEqual([
        'ben@example.com',
        'dee@example.com',
      ]);
    },
    { timeout: 30_000, interval: 200 },
  );
});
