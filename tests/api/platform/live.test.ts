// Two built servers in live mode, on a PostgreSQL of their own. A sandbox plays the outside services.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { openSmtpSimulator } from '#sandbox/mail/simulator.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import {
  apiClient,
  car,
  newVisitor,
  pricedProposal,
  readExample,
  startProposal,
} from '../../support/api-client.ts';
import { configFolder } from '../../support/config-folder.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { liveSettings } from '../../support/live-settings.ts';
import { postgresPrograms, startOwnPostgres } from '../../support/running/own-postgres.ts';
import { buy, cardPage, reachCheckout } from '../../support/purchase.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import { startTestServer, type TestServer } from '../server.ts';

type Process = Awaited<ReturnType<typeof spawnServer>>;

const metricsToken = 'a-token-for-metrics-in-tests-alone';
const platePath = '/api/lookup/vehicles/vehicles/vrn?vrn=AB12CDE';
const patiently = { timeout: 30_000, interval: 50 };

describe.runIf(process.env.TEST_DATABASE_URL && postgresPrograms)('live mode', () => {
  let postgres: Awaited<ReturnType<typeof startOwnPostgres>>;
  let smtp: Awaited<ReturnType<typeof openSmtpSimulator>>;
  let outside: TestServer;
  let first: Process;
  let second: Process;

  beforeAll(async () => {
    postgres = await startOwnPostgres();
    outside = await startTestServer({ now: new Date().toISOString() });
    smtp = await openSmtpSimulator(outside.db);
    const settings = {
      ...liveSettings(outside.url),
      // The simulators put their pages on the brand's origin.
      COVERFORM_CONFIG: configFolder({
        'halden/brand.json': (brand) => (brand.origin = outside.url),
      }),
      DATABASE_URL: postgres.url,
      SMTP_URL: smtp.url,
      COVERFORM_PROXIES: '127.0.0.1',
      COVERFORM_RATES: 'sessions=20',
    };
    // Both find the database empty.
    await Promise.all([
      spawnServer({ ...settings, COVERFORM_METRICS_TOKEN: metricsToken }).then((s) => (first = s)),
      spawnServer({ ...settings, COVERFORM_DRAIN_SECONDS: '1' }).then((s) => (second = s)),
    ]);
  });
  afterAll(async () => {
    await Promise.all([first?.stop(), second?.stop()]);
    await postgres.remove();
    await smtp.close();
    await outside.close();
  });

  test('one process sells a policy that the other can see, and neither logs who bought it', async () => {
    const sam = await newVisitor(first.url);
    expect((await sam.get(platePath)).body).toHaveLength(1);
    expect((await sam.get('/api/lookup/addresses?text=ER1%201ER')).status).toBe(503);
    const proposal = await pricedProposal(sam);
    await buy(sam, proposal);
    expect((await apiClient(second.url, sam.token).get(proposal.path)).body.status).toBe('POLICY');

    const { answers } = readExample();
    const { email, phone } = answers['contact-details'];
    const { lastName, dateOfBirth, address } = answers['about-you'];
    await vi.waitFor(async () => {
      expect((await outside.anyone.get('/sandbox/inbox')).body).toContainEqual(
        expect.objectContaining({ to: email }),
      );
    }, patiently);
    const message = `No quote for ${email} at ${address.postalCode}`;
    await sam.post('/api/insights/errors', { kind: 'error', message });

    await vi.waitFor(() => expect(first.output()).toContain('No quote for [hidden] at [hidden]'));
    const log = first.output() + second.output();
    expect(log).toContain('"route":"/api/proposals/:proposalCode/bind"');
    const personal = [email, phone, address.postalCode, lastName, dateOfBirth, 'AB12', 'ER1'];
    for (const text of [...personal, sam.token, 'sk_test']) expect(log).not.toContain(text);
  });

  test('nothing of the sandbox is served, and metrics need their token', async () => {
    const anyone = apiClient(first.url);
    const refused = await Promise.all([
      anyone.post('/sandbox/users', { email: 'ann@example.com' }),
      anyone.get('/sandbox/clock'),
      anyone.get('/metrics'),
      apiClient(second.url, metricsToken).get('/metrics'),
    ]);
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 401, 404]);
    const { body } = await apiClient(first.url, metricsToken).get('/metrics');
    expect(body).toContain('coverform_provider_failures_total{provider="Loqate"} 1');
  });

  test('a rate holds across both, even for requests sent at once', async () => {
    const replies = await Promise.all(
      Array.from({ length: 30 }, (_, index) =>
        apiClient((index % 2 ? first : second).url, undefined, {
          'x-forwarded-for': '203.0.113.9',
        }).post('/api/session'),
      ),
    );
    const count = (wanted: number) => replies.filter(({ status }) => status === wanted).length;
    expect([count(200), count(429)]).toEqual([20, 10]);
  });

  test.each(['fast', 'immediate'] as const)(
    'both heal when the database stops (%s) under load, and lose nothing that they acknowledged',
    async (mode) => {
      const statuses = new Set<number>();
      const ending = new AbortController();
      const writers = await Promise.all(
        Array.from({ length: 12 }, async (_, index) => {
          const { url } = index % 2 ? first : second;
          const from = { 'x-forwarded-for': `198.51.100.${index}` };
          const { body } = await apiClient(url, undefined, from).post('/api/session');
          const proposal = await startProposal(apiClient(url, body.accessToken));
          return { proposal, saved: 0, sent: 0 };
        }),
      );
      const load = writers.map(async (writer) => {
        while (!ending.signal.aborted) {
          const { status } = await writer.proposal.change(car('annualMileage', ++writer.sent));
          statuses.add(status);
          if (status === 200) writer.saved = writer.sent;
          else await sleep(20);
        }
      });
      const untilEachSaves = () => {
        const before = writers.map(({ sent }) => sent);
        const haveSaved = () => writers.every(({ saved }, index) => saved > before[index]!);
        return vi.waitUntil(haveSaved, patiently);
      };

      await untilEachSaves();
      await postgres.stop(mode);
      const anyone = apiClient(first.url);
      const [ready, alive] = await Promise.all([anyone.get('/healthz'), anyone.get('/livez')]);
      await postgres.start();
      await untilEachSaves().finally(() => ending.abort());
      await Promise.all(load);

      expect([ready.status, ready.body.code, alive.status]).toEqual([
        503,
        'database-unavailable',
        200,
      ]);
      expect([...statuses].toSorted((a, b) => a - b)).toEqual([200, 503]);
      for (const { proposal, saved } of writers) {
        expect(JSON.stringify(await proposal.read())).toMatch(
          new RegExp(`"annualMileage":${saved}\\b`),
        );
      }
    },
  );

  test('someone who pays while the database is down has their policy seconds after it is back', async () => {
    const sam = await newVisitor(first.url);
    const proposal = await pricedProposal(
      sam,
      (answers) => (answers['contact-details'].email = 'outage@example.com'),
    );
    await reachCheckout(sam, proposal);
    const page = await cardPage(sam, proposal);
    await postgres.stop('immediate');
    // No webhook reaches these servers, and the browser does not return.
    await payByCard(page).finally(() => postgres.start());
    const mail = async () =>
      (await outside.anyone.get('/sandbox/inbox')).body.filter(
        ({ to }: any) => to === 'outage@example.com',
      );
    await expect.poll(mail, { timeout: 10_000 }).toHaveLength(1);
    expect((await sam.get(proposal.path)).body.status).toBe('POLICY');
  });

  test('jobs run again after the restarts', async () => {
    const sam = await newVisitor(second.url);
    const { path } = await pricedProposal(sam);
    await sam.post(`${path}/retain`, { email: 'later@example.com' });
    await vi.waitFor(async () => {
      expect((await outside.anyone.get('/sandbox/inbox')).body).toContainEqual(
        expect.objectContaining({ to: 'later@example.com' }),
      );
    }, patiently);
  });

  test('a connection that dies before BEGIN is given back to the pool', async () => {
    const connection = await openPostgres(postgres.url);
    const { db } = connection;
    const pool = Reflect.get(db, '$client');
    pool.once('acquire', (client) => client.connection.stream.destroy());
    await expect(db.transaction((tx) => tx.execute(sql`select 1`))).rejects.toThrow('begin');
    expect(pool.totalCount).toBe(0);
    await connection.close();
  });

  test('told to stop, a process says that it is not ready and finishes what it has begun', async () => {
    const sam = await newVisitor(second.url);
    await outside.anyone.post('/sandbox/faults', {
      provider: 'loqate',
      fault: 'slow',
      delayMs: 3500,
    });
    const slow = sam.get('/api/lookup/addresses?text=M1%201AE');
    await vi.waitFor(() => expect(second.output()).toContain('/api/lookup/addresses'), patiently);
    const stopped = second.stop();
    await vi.waitFor(
      async () => expect((await sam.get('/healthz')).body).toEqual({ status: 'stopping' }),
      patiently,
    );
    expect((await slow).body).toHaveLength(1);
    await stopped;
  });
});
