// Random lives over fourteen months. Money and certificates are checked after every step, and the
// statements and reports at the end.
import { afterEach, describe, expect, test } from 'vitest';
import { chanceFrom, seeds } from '../../support/chance.ts';
import { withCharges } from '../../support/charges.ts';
import { kindsOfChange } from '../../support/lives/changes.ts';
import { expectBillsToMatchCover, expectLedgerToBalance } from '../../support/lives/check-bills.ts';
import { expectCertificates } from '../../support/lives/check-certificates.ts';
import { expectReportsToBeRight } from '../../support/lives/check-reports.ts';
import { expectEventsToAgree } from '../../support/lives/check-events.ts';
import { liveOut } from '../../support/lives/live-out.ts';
import { deeds } from '../../support/lives/next-deed.ts';
import { config } from '../../support/lives/products.ts';
import { purchases } from '../../support/lives/purchases.ts';
import { worldOn, type World } from '../../support/lives/world.ts';
import { startTestServer, type TestServer } from '../server.ts';

const buyers = Number(process.env.PROOF_LIVES ?? 6);

// Each seed has a second, smaller world with fees, commission, a deposit and a charge for credit.
const worlds = seeds.flatMap((seed) => [
  { seed, hasCharges: false, size: { buyers, days: 420 } },
  { seed: seed + 2, hasCharges: true, size: { buyers: Math.ceil(buyers / 2), days: 420 } },
]);

let server: TestServer;
afterEach(() => server.close());

/** The seed that always runs must not prove the invariants of lives in which nothing happened. */
async function expectEventfulLives({ query, seen }: World) {
  const events = await query(`select type as event from ledger_transactions
    union select ending from policies union select status from payments`);
  const happened = new Set([...seen, ...events.map(({ event }) => event)]);
  const wanted = [
    ...Object.keys({ ...purchases, ...deeds }),
    ...kindsOfChange,
    'repeatAtOnce',
    'repeatLater',
    'freeThoughTimePassed',
    'FAILED',
    'PAYMENT_REVERSAL',
    'REFUND',
    'CANCELLED',
    'RENEWED',
  ];
  expect(
    wanted.filter((event) => !happened.has(event)),
    'What never happened',
  ).toEqual([]);
}

async function expectAmendsWereMade({ query }: World) {
  const found = await query(
    `select book from ledger_postings union select detail from premium_entries`,
  );
  expect(found.map(({ book }) => book)).toEqual(
    expect.arrayContaining(['fee-waived', 'goodwill', 'written_off', 'credit_charges']),
  );
}

describe.runIf(process.env.TEST_DATABASE_URL)('random lives', () => {
  test.each(worlds)(
    'lose no penny and no day of cover, from seed $seed, with charges: $hasCharges',
    async ({ seed, hasCharges, size }) => {
      // These span the month ends, the clock changes and a leap day.
      const first = chanceFrom(seed).pick(['2027-01-28', '2027-03-25', '2027-10-27', '2028-02-26']);
      server = await startTestServer({
        config: hasCharges ? withCharges(config) : config,
        now: `${first}T09:00:00Z`,
      });
      const world = worldOn(server, first, hasCharges);
      await liveOut(world, seed, size);
      await expectLedgerToBalance(world);
      await expectEventsToAgree(world);
      for (const life of world.lives) {
        await expectBillsToMatchCover(world, life);
        await expectCertificates(world, life, true);
      }
      if (seed === 1) await expectEventfulLives(world);
      await expectReportsToBeRight(world);
      if (seed === 3 && hasCharges) await expectAmendsWereMade(world);
    },
    buyers * 100_000,
  );
});
