import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bookInDatabase, bookInExport, exportDatabase } from '#server/back-office/index.ts';
import { scratchConfiguration } from '../../config/scratch-configuration.ts';
import { car } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { coverform } from '../../support/running/authoring-commands.ts';
import { startTestServer } from '../server.ts';

test('diff renews the running policies of an export, and names nobody', async () => {
  const server = await startTestServer({ now: '2027-03-01T09:00:00Z' });
  onTestFinished(() => server.close());
  const buy = (name: string) =>
    policyholder(server.url, undefined, { email: `${name}@example.com` });
  const [sam, far, gone] = [await buy('sam'), await buy('far'), await buy('gone')];
  await far.change(car('annualMileage', 16_000));
  await gone.commit((await gone.cancel()).body);

  const [before, after] = [scratchConfiguration(), scratchConfiguration()];
  after.edit('uk-motor/rates/standard-mileage.csv', '24999,1.2', '24999,1.5');
  const file = join(before.root, '.book.gz');
  const { db } = server.connection;
  await exportDatabase(db, file);
  const now = new Date('2027-06-01');
  expect(await bookInDatabase(db, now)).toEqual(await bookInExport(file, now));
  expect(await bookInExport(file, new Date('2028-06-01'))).toEqual([]);

  const flags = ['--book', file, '--today', '2027-06-01', '--population', '0', '--format', 'json'];
  const { stdout, code } = await coverform(
    'diff',
    before.root,
    after.root,
    '--max-rise',
    '20',
    ...flags,
  );
  const { book, failures } = JSON.parse(stdout);
  const { impact } = book.find(({ product }) => product === 'halden/subscription');
  expect(impact).toMatchObject({ customers: 2, compared: 2, repriced: { count: 1 }, groups: [] });
  expect(impact.movement.greatest.percent).toBeCloseTo(25, 1);
  expect(failures).toContainEqual(expect.stringContaining('at renewal: the largest rise'));
  expect(code).toBe(1);
  expect(JSON.stringify(book)).not.toMatch(
    new RegExp(`Tarrow|example.com|${sam.policyNumber}|${far.policyId}`),
  );

  // What it says of the old configuration is what the server goes on to offer.
  await server.anyone.post('/sandbox/clock', { now: '2028-02-10T12:00:00Z' });
  const offers = await Promise.all(
    [sam, far].map(async (one) => (await one.read()).renewalProposal),
  );
  const [first, second] = offers.map(
    ({ quote }) => 12 * quote.availablePaymentSchedules[0].totals.totalPremium,
  );
  expect(impact.totals.before.termPremium).toBe(first + second);
}, 120_000);
