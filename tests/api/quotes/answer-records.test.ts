// Each answer records who gave it and when.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sessions } from '#server/identity/auth/tables.ts';
import { car, person, pricedProposal } from '../../support/api-client.ts';
import { defaultNow, startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));

afterAll(() => server.close());

async function recordsOf(code: string) {
  const text = "select state -> 'records' as records from proposals where proposal_code = $1";
  return ((await server.connection.executeSql(text, [code])).rows[0] as any).records;
}

test('a save renews the record of what it changes, and leaves the others', async () => {
  await server.setNow(defaultNow);
  const { code, change } = await pricedProposal(await server.visitor());
  const { 'asset.annualMileage': first, ...others } = await recordsOf(code);
  expect(Object.keys(others)).toContain('policyholder.firstName');

  await server.setNow('2026-12-01T15:00:00Z');
  await change(car('annualMileage', 12_345), person('firstName', 'Sam'));
  expect(await recordsOf(code)).toEqual({
    ...others,
    'asset.annualMileage': { ...first, at: expect.stringMatching(/^2026-12-01T15:/) },
  });
});

test('a record goes with an answer that is cleared, stops applying or leaves with its driver', async () => {
  const { code, change } = await pricedProposal(await server.visitor());
  const before = Object.keys(await recordsOf(code));
  await change(
    { changeType: 'ADD_PROFILE', profileCode: 'p1' },
    person('firstName', 'Jo', 'p1'),
    person('drivingLicence.licenceType', 'UKFull', 'p1'),
  );
  expect(Object.keys(await recordsOf(code)).filter((key) => !before.includes(key))).toEqual([
    'p1.firstName',
    'p1.drivingLicence.licenceType',
  ]);

  await change(
    { changeType: 'REMOVE_PROFILE', profileCode: 'p1' },
    person('employmentStatus', 'RE'),
    person('drivingLicence.validFrom', null),
  );
  const after = Object.keys(await recordsOf(code));
  expect(after.filter((key) => !before.includes(key))).toEqual([]);
  expect(before.filter((key) => !after.includes(key)).toSorted()).toEqual([
    'policyholder.drivingLicence.validFrom',
    'policyholder.industry',
    'policyholder.occupation',
  ]);
});

test('a session that has been removed is refused at once', async () => {
  const visitor = await server.visitor();
  expect((await visitor.get('/api/proposals')).status).toBe(200);
  await server.db.delete(sessions);

  expect((await visitor.get('/api/proposals')).status).toBe(401);
});
