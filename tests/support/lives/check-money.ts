// What must hold of everyone's money after every step.
import { expect } from 'vitest';
import { total } from '../billing.ts';
import { chargesIn, type Charge } from './charges.ts';
import { expectChargesToBeFair, extrasOf } from './check-charges.ts';
import { costOfCover, coverEndOf, roundingIn } from './day-by-day.ts';
import { storyOf, termOf, type Life } from './life.ts';
import type { World } from './world.ts';

/** By the provider's id for a payment, what the ledger says that it holds. */
async function takingsPosted({ query }: World) {
  const rows = await query(`select provider_id, sum(posting.amount)::int as sum
    from ledger_postings posting join ledger_transactions using (transaction_id)
    left join payments on payments.id = payment_id
    where book in ('STRIPE', 'GOCARDLESS') group by provider_id`);
  return new Map<string, number>(rows.map(({ provider_id, sum }) => [provider_id, sum]));
}

/** Payment by payment, so that two mistakes cannot cancel out. */
function expectTakingsToMatch(world: World, charges: Charge[], posted: Map<string, number>) {
  const known = new Set(charges.map(({ id }) => id));
  const unknown = [...posted].filter(([id, sum]) => sum !== 0 && !known.has(id));
  expect(unknown, 'The ledger has money that no provider took').toEqual([]);
  for (const { id, net, givenFor, isUnheard } of charges) {
    const inLedger = posted.get(id) ?? 0;
    if (isUnheard || inLedger === net) continue;
    const life = world.lives.find(({ quote }) => quote === givenFor);
    expect.fail(
      `${life && storyOf(life)}The provider holds ${net} of ${id}, and the ledger ${inLedger}`,
    );
  }
}

/** A credit may wait for the next bill, so until cover ends the limit is the most that it has cost. */
function mostToHold({ today, isBehind }: World, life: Life) {
  const { cover } = life;
  const { start } = cover.terms[0];
  const cost =
    costOfCover(cover, today > start ? today : start) + total(Object.values(extrasOf(life)));
  life.mostCost = Math.max(life.mostCost, cost);
  const term = termOf(life);
  const isOver = coverEndOf(term) <= today || coverEndOf(term) <= term.start;
  return Math.round(isOver && !isBehind ? cost : life.mostCost);
}

async function expectNobodyOverpaid(world: World, charges: Charge[], posted: Map<string, number>) {
  const waiting = await world.query(`select provider_payment_id, amount from refunds
    where status = 'PENDING' and provider_id is null`);
  const kept = ({ id, net, isUnheard }: Charge) =>
    (isUnheard ? Math.min(net, posted.get(id) ?? 0) : net) -
    total(waiting.filter((one) => one.provider_payment_id === id).map(({ amount }) => amount));
  for (const life of world.lives) {
    const paid = total(charges.filter(({ givenFor }) => givenFor === life.quote).map(kept));
    const most = mostToHold(world, life);
    if (paid > most + roundingIn(life.cover))
      expect.fail(
        `${storyOf(life)}${paid} is kept for ${most} of cover, with no refund on its way`,
      );
  }
}

async function expectOwnPayers(world: World, charges: Charge[]) {
  const paying = await world.query(`select provider_id, proposal_code from payments
    join customer_accounts using (account_id)`);
  for (const { id, amount, givenFor, isByCard } of charges) {
    expect(givenFor, `${id} is from a card or mandate that nobody gave`).toBeDefined();
    const paidFor = paying.find(({ provider_id }) => provider_id === id)?.proposal_code;
    // A card page that has not been heard of, or that came too late, is on no account.
    if (paidFor === givenFor || (isByCard && !paidFor)) continue;
    const life = world.lives.find(({ quote }) => quote === paidFor);
    expect.fail(
      `${life && storyOf(life)}${amount} was taken for ${paidFor} from a method given for ${givenFor}`,
    );
  }
}

async function expectChargesToMatchCover({ query, lives, today }: World) {
  const rows = await query(`select account_id, -sum(amount)::int as sum from ledger_postings
    join ledger_transactions using (transaction_id) where book in ('premium', 'tax')
    group by account_id`);
  for (const life of lives) {
    const charged = rows.find((row) => row.account_id === life.customer.accountId)?.sum ?? 0;
    const cost = costOfCover(life.cover, today);
    if (Math.abs(charged - cost) > roundingIn(life.cover))
      expect.fail(`${storyOf(life)}${charged} has been charged for ${cost} of cover`);
  }
}

export async function expectMoneyToBeRight(world: World) {
  const [charges, posted] = [await chargesIn(world), await takingsPosted(world)];
  await expectOwnPayers(world, charges);
  expectTakingsToMatch(world, charges, posted);
  await expectNobodyOverpaid(world, charges, posted);
  if (world.isBehind) return;
  await expectChargesToMatchCover(world);
  if (world.hasCharges) await expectChargesToBeFair(world);
}
