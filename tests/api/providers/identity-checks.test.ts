import { afterAll, beforeAll, expect, test } from 'vitest';
import { createOnfidoChecks } from '#providers/identity/onfido.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { pricedProposal } from '../../support/api-client.ts';
import { stepsFor } from '../../support/purchase.ts';
import { staffCases } from '../../support/staff-cases.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let identity: TestServer['services']['providers']['identity'];

beforeAll(async () => {
  server = await startTestServer();
  identity = server.services.providers.identity;
});
afterAll(() => server.close());

const reports = ['identity_enhanced', 'watchlist_standard', 'watchlist_sanctions_only'];

const applicant = (lastName: string) => ({
  firstName: 'Ada',
  lastName,
  dateOfBirth: '1985-04-12',
  address: { line1: '1 High Street', city: 'Exeter', postalCode: 'EX1 1AA', countryIso3: 'GBR' },
});

test.each([
  ['O’Brannock', ['CLEAR', 'CLEAR', 'CLEAR']],
  ['Unmatched', ['CONSIDER', 'CLEAR', 'CLEAR']],
  ['watchlisted', ['CLEAR', 'CONSIDER', 'CLEAR']],
  ['Flagged', ['CONSIDER', 'CONSIDER', 'CONSIDER']],
])('the reports on %s are %j', async (lastName, results) => {
  const check = await identity.startCheck(applicant(lastName), reports);
  expect(check.status).toBe('COMPLETE');
  expect(check.reports).toEqual(reports.map((name, index) => ({ name, result: results[index] })));
  expect(await identity.readCheck(check.checkId)).toEqual(check);
});

test('a pending check has no reports, and clears when it is read again', async () => {
  const check = await identity.startCheck(applicant('Pending'), ['identity_enhanced']);
  expect(check).toMatchObject({ status: 'PENDING', reports: [] });
  expect(await identity.readCheck(check.checkId)).toEqual({
    checkId: check.checkId,
    status: 'COMPLETE',
    reports: [{ name: 'identity_enhanced', result: 'CLEAR' }],
  });
});

test('the service is down for Unavailable', async () => {
  await expect(identity.startCheck(applicant('Unavailable'), reports)).rejects.toThrow(
    new ProviderUnavailable('Onfido', 'it answered HTTP 503'),
  );
});

test.each(['down', 'drop'])('the fault "%s" is no verdict, and passes', async (fault) => {
  const { checkId } = await identity.startCheck(applicant('Lovelace'), reports);
  await server.anyone.post('/sandbox/faults', { provider: 'onfido', fault, calls: 1 });
  await expect(identity.readCheck(checkId)).rejects.toThrow(ProviderUnavailable);
  expect((await identity.readCheck(checkId)).status).toBe('COMPLETE');
});

test('an unknown report, an unknown check and a wrong token are no verdict either', async () => {
  const person = applicant('Lovelace');
  await expect(identity.startCheck(person, ['horoscope'])).rejects.toThrow('validation_error');
  await expect(identity.readCheck('none')).rejects.toThrow('resource_not_found');
  const wrong = createOnfidoChecks({ baseUrl: `${server.url}/sandbox/onfido/v3.6`, apiToken: 'x' });
  await expect(wrong.startCheck(person, reports)).rejects.toThrow('authorization_error');
});

test('a check that finishes after the customer has gone is stored, and a possible match goes to staff', async () => {
  const fault = (name: string) =>
    server.anyone.post('/sandbox/faults', { provider: 'onfido', fault: name });
  async function poll() {
    await server.connection.executeSql(`update pgboss.job set start_after = now()`, []);
    await server.services.jobs.finish();
  }
  const visitor = await server.visitor();
  const proposal = await pricedProposal(
    visitor,
    (answers) => (answers['about-you'].lastName = 'Watchlisted'),
  );
  const { verification } = stepsFor(visitor, proposal);
  await fault('unfinished');
  expect((await verification()).body.code).toBe('check-pending');
  await poll();
  expect(await staffCases(server)).toEqual([]);
  await fault('none');
  await poll();
  expect(await staffCases(server)).toEqual(['check-to-review']);
  await fault('down');
  expect((await verification()).body).toMatchObject({ isClear: false });
  await fault('none');
});
