// What somebody does next.
import { changeDeeds } from './changes.ts';
import { answersAt, coverEndOf, endOf, hasSettledSince, plusDays } from './day-by-day.ts';
import { termOf, type Life } from './life.ts';
import { failedDebitOf, moneyDeeds } from './money-deeds.ts';
import { upgrade } from './purchases.ts';
import { termDeeds } from './term-deeds.ts';

export const deeds = { ...changeDeeds, ...termDeeds, ...moneyDeeds, upgrade };
type Name = keyof typeof deeds;

const weighted = (likelihoods: Partial<Record<Name, number>>) =>
  Object.entries(likelihoods).flatMap(([name, times]) => Array<Name>(times).fill(name as Name));

const onAnyDay = weighted({
  change: 12,
  changeNothingRated: 3,
  backdate: 9,
  dateAhead: 7,
  fail: 4,
  failAndPayAtOnce: 5,
  failLate: 4,
  chargeBack: 2,
  dispute: 3,
  disputePart: 4,
  cancelMandate: 2,
  newMandate: 2,
  newCard: 2,
  payNow: 1,
  movePaymentDay: 2,
  moveBillingDay: 3,
  toggleRenewal: 1,
});
const inArrears = weighted({
  payNow: 6,
  payInTwoTabs: 2,
  newCard: 1,
  newMandate: 1,
  retryFromDashboard: 2,
});
const steadily = weighted({ change: 4, backdate: 3, dateAhead: 2, newCard: 1, movePaymentDay: 1 });
const beforeStart = weighted({ moveStart: 4, change: 4, dateAhead: 2, cancel: 1 });

/** What nobody has done yet is the likeliest, so that a short run has some of everything. */
function oneOf({ world, chance }: Life, names: Name[]) {
  const untried = names.filter((name) => !world.seen.has(name));
  return chance.pick(untried.length > 0 && chance.oneIn(2) ? untried : names);
}

function forDriveaway(life: Life): Name | undefined {
  if (life.world.today >= termOf(life).start) return life.upgrade ? undefined : 'upgrade';
  if (life.upgrade || !life.world.seen.has('moveStart')) return 'moveStart';
  return life.cars === 0 ? 'changeCar' : oneOf(life, ['moveStart', 'changeCar', 'upgrade']);
}

/** What the moment invites comes first, or it would seldom be done. */
export async function nextDeed(life: Life): Promise<Name | undefined> {
  const { world, chance } = life;
  const [term, { today }] = [termOf(life), world];
  if (term.isDriveaway) return forDriveaway(life);
  // Until then it is the driveaway that is changed.
  if (world.lives.some((other) => other.upgrade === life && today < termOf(other).start))
    return undefined;
  if ([...life.disputes.values()].includes('open') && chance.oneIn(3)) {
    const outcomes = ['winDispute', 'loseDispute'] as const;
    return outcomes.find((name) => !world.seen.has(name)) ?? chance.pick(outcomes);
  }
  if (life.hasCancelledMandate && chance.oneIn(2))
    return oneOf(life, ['reinstateMandate', 'newMandate']);
  const [{ arrears }] = await world.query(
    `select arrears from customer_accounts where account_id = '${life.customer.accountId}'`,
  );
  if (arrears.length > 0 && life.paysAtOnce) {
    life.paysAtOnce = false;
    return 'payNow';
  }
  const mayRetry = !world.seen.has('retryFromDashboard') && !life.hasCancelledMandate;
  if (mayRetry && life.isUnlucky && (await failedDebitOf(life))) return 'retryFromDashboard';
  if (arrears.length > 0 && !chance.oneIn(4))
    return life.isForgetful && chance.oneIn(2) ? undefined : oneOf(life, inArrears);
  if (coverEndOf(term) < today) return undefined;
  const isFirstTerm = life.cover.terms.length === 1;
  const staysPut = life.isSteady && isFirstTerm;
  if (today < term.start) return oneOf(life, staysPut ? steadily : beforeStart);
  const isRenewing = plusDays(today, 28) > endOf(term) && today < endOf(term);
  if (isRenewing && (!world.seen.has('editRenewal') || chance.oneIn(3))) return 'editRenewal';
  const { car } = answersAt(term, `${today} last`);
  if (!world.seen.has('freeThoughTimePassed') && hasSettledSince(car, today))
    return 'changeNothingRated';
  if (staysPut) return chance.oneIn(2) ? chance.pick(steadily) : undefined;
  // Most leave late or never, so that there is time for the rest to happen.
  if (!world.seen.has('cancelLater') && today > plusDays(term.start, 200)) return 'cancelLater';
  if (chance.oneIn(isFirstTerm ? 100 : 2))
    return world.seen.has('cancel') ? chance.pick(['cancel', 'cancelLater']) : 'cancel';
  return chance.oneIn(2) ? oneOf(life, onAnyDay) : undefined;
}
