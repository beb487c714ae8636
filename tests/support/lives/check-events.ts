// The feed tells each term's story as its versions do, and each account's money as its payments do.
import { expect } from 'vitest';
import { newPartner } from '../partners.ts';
import type { World } from './world.ts';

async function wholeFeed({ server }: World) {
  const key = await newPartner(server.url, ['events']);
  const events: any[] = [];
  for (;;) {
    const { body } = await key.get(`/api/partner/events?after=${events.at(-1)?.id ?? ''}`);
    if (body.length === 0) return events;
    events.push(...body);
  }
}

/** A backdated change repeats the later versions, and those have no event of their own. */
async function storyOfTerm({ query }: World, term: any, now: Date) {
  const versions =
    await query(`select number, version.effective_at, type from policy_versions version
    left join (select * from adjustments where confirmed_at is not null) made
      on made.policy_id = version.policy_id and base_version + 1 = number
    where version.policy_id = '${term.policy_id}' and (number = 1 or type is not null) order by number`);
  const first = term.source_policy_id ? 'renewed' : 'issued';
  const story = versions.map(({ number, effective_at: at, type }) => {
    const what = type === 'CAN' ? 'cancelled' : 'changed';
    return [`policy.${number === 1 ? first : what}`, number, at.toISOString()];
  });
  const hasLapsed = !term.ending && term.expired_at <= now;
  const lapse = ['policy.lapsed', expect.any(Number), term.expired_at.toISOString()];
  return hasLapsed ? [...story, lapse] : story;
}

const signs = { received: 1, reversed: -1, refunded: -1, refund_reversed: 1, failed: 0 };

export async function expectEventsToAgree(world: World) {
  const events = await wholeFeed(world);
  const now = await world.server.services.clock.now();
  for (const term of await world.query('select * from policies')) {
    const told = events.filter(
      ({ type, data }) => type.startsWith('policy.') && data.policyId === term.policy_id,
    );
    const story = told.map(({ type, data }) => [type, data.version, data.effectiveAt]);
    expect(story, term.policy_number).toEqual(await storyOfTerm(world, term, now));
    const end = term.terminated_at ?? term.expired_at;
    expect(told.at(-1).data.endsAt, term.policy_number).toBe(end.toISOString());
  }
  const accounts = await world.query(`select account_code, (
      coalesce((select sum(amount - disputed) from payments where account_id = account.account_id and status = 'SETTLED'), 0) -
      coalesce((select sum(amount) from refunds where account_id = account.account_id and status = 'SETTLED'), 0)
    )::int as held from customer_accounts account`);
  for (const { account_code: code, held } of accounts) {
    const moved = events
      .filter(({ type, data }) => type.startsWith('payment.') && data.policyNumber === code)
      .map(({ type, data }) => signs[type.replace('payment.', '')] * data.amount);
    expect(
      moved.reduce((total, amount) => total + amount, 0),
      code,
    ).toBe(held);
  }
}
