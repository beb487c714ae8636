import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openReport } from '#server/back-office/index.ts';
import { visitAt } from '#server/platform/index.ts';
import { car, pricedProposal, quote, type ApiClient } from '../../support/api-client.ts';
import { billedCustomer, type BilledCustomer } from '../../support/billing.ts';
import { withCharges } from '../../support/charges.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { newPartner } from '../../support/partners.ts';
import { policyCalls } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { expectToReconcile, readReport, rowsIn, type Row } from '../../support/reports.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let insurer: ApiClient;

const query = async (text: string) => (await server.connection.executeSql(text)).rows as any[];
const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const plate = (registration: string) => car('vrn', registration);
const cancel = async (one: BilledCustomer, effectiveAt?: string) =>
  one.commit((await one.cancel({ effectiveAt })).body);

/** These columns of one policy's rows. */
async function linesOf(one: BilledCustomer, name: 'premiums' | 'cover', columns: string) {
  const { policyNumber } = await one.read();
  return (await readReport(insurer, name))
    .filter((row) => row.policy_number === policyNumber)
    .map((row) =>
      columns
        .split(' ')
        .flatMap((column) => row[column] || [])
        .join(' '),
    );
}

const premiumsOf = (one: BilledCustomer) =>
  linesOf(one, 'premiums', 'date type detail net tax gross fees commission gross_posted');
const coverOf = (one: BilledCustomer) =>
  linesOf(one, 'cover', 'date cover registration effective_date reason');

describe('a few months of business', () => {
  let sam: BilledCustomer, ann: BilledCustomer, joe: BilledCustomer, kim: BilledCustomer;
  let december: Row[][];
  const readDecember = () =>
    Promise.all(
      (['premiums', 'cover'] as const).map((name) =>
        readReport(insurer, name, '2026-12-01', '2026-12-31'),
      ),
    );

  // £50 a month, with fees and 15% commission.
  beforeAll(async () => {
    const config = withCharges(flatTariff(), { monthly: undefined });
    server = await startTestServer({ config: { ...config, 'tarn/brand.json': () => undefined } });
    insurer = await newPartner(server.url, ['reports']);
    sam = await billedCustomer(server.url, 'sam@example.com');
    ann = await billedCustomer(server.url, 'ann@example.com');
    joe = await billedCustomer(server.url, 'joe@example.com', { startDate: '2026-12-10' });
    kim = await billedCustomer(server.url, 'kim@example.com', { startDate: '2026-12-10' });
  });
  afterAll(() => server.close());

  test('a sale is there at once, before cover starts or anything is invoiced', async () => {
    expect(await premiumsOf(joe)).toEqual(['2026-12-01 sale 535.68 64.32 600.00 25.00 80.40 0.00']);
    expect(await coverOf(joe)).toEqual(['2026-12-10 on AB12CDE 2026-12-10 start']);
  });

  test('a start that is moved is reported once, and one that is not taken up is answered', async () => {
    const move = { adjustmentType: 'SDA', changes: [quote('startDate', '2026-12-15')] };
    await joe.commit((await joe.draw(move)).body);
    await cancel(kim);
    expect(await coverOf(joe)).toEqual(['2026-12-15 on AB12CDE 2026-12-15 start']);
    expect(await coverOf(kim)).toEqual([
      '2026-12-10 on AB12CDE 2026-12-10 start',
      '2026-12-10 off AB12CDE 2026-12-10 not-taken-up',
    ]);
    expect((await premiumsOf(kim))[1]).toBe(
      '2026-12-01 cancellation not-taken-up -535.68 -64.32 -600.00 -25.00 -80.40 0.00',
    );
  });

  test('a backdated change is reported on the day that it is made, and a closed month stands', async () => {
    await goTo('2026-12-22');
    await sam.change({ changeType: 'ADD_COVER', coverCode: 'legal_expenses' });
    await ann.change(plate('NF20AAB'));
    await goTo('2027-01-05');
    december = await readDecember();
    const staff = policyCalls(await server.admin(ann.userId), ann.policyId);
    for (const [effectiveAt, registration] of [
      ['2026-12-20', 'NF20AAC'],
      ['2027-01-25', 'NF20AAD'],
    ]) {
      const request = { adjustmentType: 'MTA', changes: [plate(registration)], effectiveAt };
      await staff.commit((await staff.draw(request)).body);
    }
    expect((await coverOf(ann)).slice(3)).toEqual([
      '2027-01-05 off AB12CDE 2026-12-20 change',
      '2027-01-05 on NF20AAC 2026-12-20 change',
      '2027-01-05 off NF20AAC 2026-12-22 change',
      '2027-01-25 off NF20AAB 2027-01-25 change',
      '2027-01-25 on NF20AAD 2027-01-25 change',
    ]);
    await cancel(ann, '2027-01-20');
    expect((await coverOf(ann)).slice(6)).toEqual(['2027-01-20 off NF20AAB 2027-01-20 cancelled']);
    expect(await readDecember()).toEqual(december);
  });

  test('a waived fee and a moved billing day have rows, and a credit for goodwill has none', async () => {
    const staff = await server.admin(joe.userId, [
      'access:finance',
      'action:waive-fees',
      'action:give-credit',
    ]);
    const { transactionId } = (await staff.get(`${joe.path}/ledger`)).body.find(
      (one) => one.waivable,
    );
    await staff.post('/api/feeWaivers', {
      subject: 'account',
      id: joe.accountId,
      transactionId,
      note: 'Sorry',
    });
    await staff.post(`${joe.path}/credits`, { amount: 100, reason: 'A long wait' });
    await staff.post(`/api/policies/${joe.policyId}/billingDay`, { billingDay: 28 });
    // One month becomes 13 of January's 31 days (£20.97) and 17 of November's 30 (£28.33).
    expect((await linesOf(joe, 'premiums', 'type detail gross fees')).slice(2)).toEqual([
      'change fee-waived 0.00 -25.00',
      'change billing-day -0.70 0.00',
    ]);
  });

  test('the worked example in the manual', async () => {
    await goTo('2027-02-11');
    await cancel(sam);
    expect(await premiumsOf(sam)).toEqual([
      '2026-12-01 sale 535.68 64.32 600.00 25.00 80.40 0.00',
      '2026-12-22 change 31.36 3.74 35.10 15.00 4.75 1.00',
      '2027-02-11 cancellation -457.17 -54.86 -512.03 50.00 -68.66 -34.13',
    ]);
  });

  test('a renewal leaves no gap, a lapse takes the car off, and everything reconciles', async () => {
    await goTo('2027-12-20');
    expect(await coverOf(joe)).toHaveLength(1);
    const [{ policyId }] = (await joe.client.get('/api/policies')).body;
    await joe.client.put(`/api/policies/${policyId}/autoRenewal`, { enabled: false });
    await goTo('2028-12-20');
    expect((await coverOf(joe))[1]).toBe('2028-12-15 off AB12CDE 2028-12-15 expired');
    const rows = await readReport(insurer, 'premiums');
    expect(rows.filter(({ type }) => type === 'renewal')).toMatchObject([
      { date: '2027-12-15', fees: '10.00', term_last_day: '2028-12-14' },
    ]);
    expect(rows.map(({ detail }) => detail)).not.toContain('correction');
    await expectToReconcile(
      query,
      rows,
      [sam, ann, joe, kim].map(({ accountId }) => accountId),
    );
    expect(await readDecember()).toEqual(december);
  });

  test("a partner sees only its own business, and nobody sees another brand's", async () => {
    const client = await server.user('led@example.com');
    const proposal = await pricedProposal(client, (answers) => {
      delete answers['contact-details'];
      answers['start-date'].startDate = '2028-12-20';
    });
    await query(
      `update proposals set partner = 'Compare' where proposal_code = '${proposal.code}'`,
    );
    const { policyNumber } = await buy(client, proposal, 'CARD');
    const own = await newPartner(server.url, ['reports'], { partner: 'Compare' });
    const rival = await newPartner(server.url, ['reports'], { partner: 'Rival' });
    const atTarn = (request: object) =>
      server.app.inject({ headers: { host: 'tarn.localhost' }, ...request });
    const made = await atTarn({
      method: 'POST',
      url: '/sandbox/keys',
      payload: { scopes: ['reports'] },
    });
    for (const name of ['premiums', 'cover'] as const) {
      expect(await readReport(own, name)).toMatchObject([
        { policy_number: policyNumber, partner: 'Compare' },
      ]);
      expect(await readReport(rival, name)).toEqual([]);
      const { statusCode, body } = await atTarn({
        url: `/api/partner/reports/${name}?from=2026-01-01&to=2030-01-01`,
        headers: { host: 'tarn.localhost', authorization: `Bearer ${made.json().key}` },
      });
      expect([statusCode, rowsIn(body)]).toEqual([200, []]);
    }
  });

  test('staff are given a link, and are named in the audit trail', async () => {
    const staff = await server.user('finance@example.com', [
      'access:impersonate',
      'access:reports',
    ]);
    const wanted = { report: 'premiums', from: '2026-12-01', to: '2026-12-31' };
    const { location } = (await staff.post('/api/admin/reports', wanted)).body;
    const reply = await fetch(location);
    expect(reply.headers.get('content-disposition')).toContain(
      'halden-premiums-2026-12-01-to-2026-12-31.csv',
    );
    const bytes = Buffer.from(await reply.arrayBuffer()).toString();
    expect([bytes[0], rowsIn(bytes)]).toEqual(['\ufeff', december[0]]);
    expect(
      await query(`select admin_email from audit_entries where action = 'reportTaken'`),
    ).toEqual([{ admin_email: 'finance@example.com' }]);
    const document = (await sam.client.get(`/api/documents/policy/${sam.policyId}/policy-schedule`))
      .body;
    for (const link of ['', 'x', new URL(document.location).searchParams.get('link')])
      expect((await server.anyone.get(`/api/reports/download?link=${link}`)).status).toBe(404);
  });

  test.each([
    ['to=2027-01-31', 'from: is required'],
    ['from=2027-02-30&to=2027-03-01', 'from: must match format "date"'],
    ['from=2027-02-01&to=2027-01-31', 'to: The last day must not be before the first.'],
  ])('%s is refused', async (range, detail) => {
    const { status, body } = await insurer.get(`/api/partner/reports/cover?${range}`);
    expect([status, body.detail]).toEqual([400, detail]);
  });
});

describe('with a cooling-off rule', () => {
  beforeAll(async () => {
    const cancellation = { rule: 'CoolingOff', start: 'Inception', days: 14, daysToDefer: null };
    server = await startTestServer({
      config: flatTariff([], { cancellation }),
      now: '2027-06-30T23:30:00Z',
    });
    insurer = await newPartner(server.url, ['reports']);
  });
  afterAll(() => server.close());

  test('a day is a London day, and a void takes back all that was reported', async () => {
    const sam = await billedCustomer(server.url, 'sam@example.com', { startDate: '2027-07-01' });
    expect(await readReport(insurer, 'premiums', '2027-06-30', '2027-06-30')).toEqual([]);
    expect(await readReport(insurer, 'premiums', '2027-07-01', '2027-07-01')).toHaveLength(1);
    await goTo('2027-07-03');
    await cancel(sam);
    expect(await coverOf(sam)).toEqual([
      '2027-07-01 on AB12CDE 2027-07-01 start',
      '2027-07-03 off AB12CDE 2027-07-01 voided',
    ]);
    expect((await premiumsOf(sam))[1]).toBe(
      '2027-07-03 cancellation voided -535.68 -64.32 -600.00 0.00 0.00 -50.00',
    );
  });

  test('a long report has each row once, reads only as it is read, and is never silently short', async () => {
    await query(`insert into cover_entries (brand, reported_at, effective_at, is_on, reason,
        registration, make, model, policy_number, scheme_code, account_id)
      select 'halden', '2020-01-01', '2020-01-01', true, 'start', 'A1', '=1+1', '', n, 's', ''
      from generate_series(1, 6000) n`);
    const range = { from: '2020-01-01', to: '2020-01-01' };
    const read = () => readReport(insurer, 'cover', range.from, range.to);
    const rows = await read();
    expect(new Set(rows.map(({ policy_number }) => policy_number)).size).toBe(6000);
    expect([rows.length, rows[0].make]).toEqual([6000, "'=1+1"]);

    const visit = visitAt(server.services.brands.forHost(''), new Date());
    const slow = openReport(server.services, visit, { report: 'cover', ...range })[
      Symbol.asyncIterator
    ]();
    await slow.next();
    // No instant can be written for this row, so the report fails only if it has not yet been read.
    await query(`update cover_entries set effective_at = 'infinity' where policy_number = '5500'`);
    await expect(async () => {
      while (!(await slow.next()).done);
    }).rejects.toThrow('Invalid time value');
    await expect(read()).rejects.toThrow('terminated');
  });
});
