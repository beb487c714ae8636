import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { car } from '../../support/api-client.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { newDriver, policyCalls, policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let customers = 0;
beforeAll(async () => (server = await startTestServer()));
beforeEach(() => server.setNow('2026-12-01T12:00:00Z'));
afterAll(() => server.close());

async function customer(alter?) {
  const email = `customer${customers++}@example.com`;
  const sam = await policyholder(server.url, alter, { email });
  const staffCalls = async () =>
    policyCalls(await server.admin((await server.user(email)).userId), sam.policyId);
  const read = async (docId: string, day?: string) =>
    textOf(await readDocument(sam.client, sam.policyId, day ? `${docId}?on=${day}` : docId));
  return {
    ...sam,
    text: read,
    listOn: async (day: string) =>
      (await sam.client.get(`/api/documents/policy/${sam.policyId}?on=${day}`)).body,
    /** Its plate, first day and last day. */
    certificate: async (day?: string) =>
      /vehicle (\w+ \w+) .* relevant law \S+ on (.+?) 4\. .* insurance \S+ on (.+?) 5\./
        .exec(await read('policy-certificate', day))
        ?.slice(1),
    changeFrom: async (effectiveAt: string, ...changes: object[]) => {
      const staff = await staffCalls();
      await staff.commit((await staff.draw({ adjustmentType: 'MTA', changes, effectiveAt })).body);
    },
    cancelFrom: async (effectiveAt?: string) =>
      sam.commit((await sam.cancel({ effectiveAt })).body),
  };
}

test('after a cancellation for a later day, the documents are in force today and end with the cover', async () => {
  const sam = await customer();
  await server.setNow('2027-06-10T12:00:00Z');
  await sam.cancelFrom('2027-07-05');
  expect(await sam.certificate()).toEqual(['AB12 CDE', '1 December 2026', '4 July 2027']);
  const schedule = await sam.text('policy-schedule');
  expect(schedule).toMatch(/applies from \S+ on 1 December 2026/);
  expect(schedule).toContain('Cancelled. Cover ends 23:59 on 4 July 2027 Automatic renewal Off');
  expect([(await sam.listOn('2027-07-04'))[0], await sam.listOn('2027-07-05')]).toMatchObject([
    { docId: 'policy-certificate', version: 1, inForceUntil: '2027-07-04T23:00:00.000Z' },
    [],
  ]);
  await server.setNow('2027-08-01T12:00:00Z');
  expect(await sam.certificate()).toEqual(['AB12 CDE', '1 December 2026', '4 July 2027']);
});

test('changes dated ahead keep their days before a cancellation, and lose those after it', async () => {
  const sam = await customer();
  await server.setNow('2027-06-10T12:00:00Z');
  await sam.changeFrom('2027-06-20', car('vrn', 'NF20CAR'));
  await sam.changeFrom('2027-07-05', ...newDriver({ firstName: 'Never' }));
  await sam.cancelFrom('2027-07-05');
  expect([await sam.certificate(), await sam.certificate('2027-06-20')]).toEqual([
    ['AB12 CDE', '1 December 2026', '4 July 2027'],
    ['NF20 CAR', '20 June 2027', '4 July 2027'],
  ]);
  expect(await sam.text('policy-certificate', '2027-07-04')).not.toContain('Never');
  const shown = async () => (await sam.read()).currentPolicyVersion.quote;
  expect((await shown()).insuredAssets[0].data.vrn).toBe('AB12CDE');
  await server.setNow('2027-07-06T12:00:00Z');
  expect((await shown()).insuredProfiles).toHaveLength(1);
});

test('a day of several changes has the last, and a backdated change takes its days', async () => {
  const sam = await customer();
  await server.setNow('2027-01-10T09:00:00Z');
  await sam.change(car('vrn', 'NF20CAR'));
  await server.setNow('2027-01-10T10:00:00Z');
  await sam.change(car('vrn', 'NF20CAB'));
  await server.setNow('2027-01-20T10:00:00Z');
  await sam.changeFrom('2027-01-05', ...newDriver({ firstName: 'Alex' }));
  const named = async (day: string) => [
    (await sam.certificate(day))?.[0],
    (await sam.text('policy-certificate', day)).includes('Alex'),
  ];
  expect([await named('2027-01-04'), await named('2027-01-09'), await named('2027-01-10')]).toEqual(
    [
      ['AB12 CDE', false],
      ['AB12 CDE', true],
      ['NF20 CAB', true],
    ],
  );
});

test('a cancellation at once leaves the certificate for the days that were covered', async () => {
  const sam = await customer();
  await server.setNow('2027-01-10T09:00:00Z');
  await sam.cancelFrom();
  expect(await sam.certificate()).toEqual(['AB12 CDE', '1 December 2026', '10 January 2027']);
});

test('a start date that moves takes its certificate with it', async () => {
  const sam = await customer((answers) => (answers['start-date'].startDate = '2026-12-10'));
  const changes = [
    { changeType: 'START_DATE_CHANGE', update: { path: 'startDate', value: '2026-12-20' } },
  ];
  await sam.commit((await sam.draw({ adjustmentType: 'SDA', changes })).body);
  expect(await sam.listOn('2026-12-19')).toEqual([]);
  expect(await sam.certificate()).toEqual(['AB12 CDE', '20 December 2026', '19 December 2027']);
});

test('the schedule follows auto-renewal, and is otherwise the one that was issued', async () => {
  const sam = await customer();
  const first = await sam.text('policy-schedule');
  await server.setNow('2027-01-10T09:00:00Z');
  expect(await sam.text('policy-schedule')).toBe(first);
  await sam.client.put(`/api/policies/${sam.policyId}/autoRenewal`, { enabled: false });
  expect(await sam.text('policy-schedule')).toMatch(
    /Issued 10 January 2027.*Automatic renewal Off/,
  );
});
