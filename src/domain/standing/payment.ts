// What is owed, what is on its way, and what happens if it does not come.
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { CoverStanding, PaymentStanding } from '#schemas/generated/api.ts';
import { outstandingIn, type Arrear } from '../billing/arrears.ts';
import type { Collection } from '../billing/collection-days.ts';
import { isPending, totalAmount, type Money } from '../billing/position.ts';

type Payment = Money['payments'][number] & {
  isWithdrawn: boolean;
  chargeDate: LocalDate | null;
  request: { chargeDate?: LocalDate } | null;
};

export interface PaymentFacts {
  account: {
    arrears: readonly Arrear[];
    retry: Collection | null;
    /** Set when it is suspended. */
    cancelsAt: Date | null;
  };
  payments: readonly Payment[];
  hasMethod: boolean;
  isMonthly: boolean;
  suspendAfterDays: number;
  timeZone: string;
}

/** The provider's day once it has given one, and until then the day that it was asked for. */
export function chargeDateOf({ chargeDate, request }: Payment): LocalDate | undefined {
  return chargeDate ?? request?.chargeDate;
}

type Stage = Pick<PaymentStanding, 'stage' | 'suspendsAt' | 'cancelsAt'>;

function stageOf(facts: PaymentFacts, isLive: boolean, isBeingCollected: boolean): Stage {
  const { account, suspendAfterDays, timeZone } = facts;
  const [oldest] = account.arrears;
  if (!oldest) return { stage: 'UP_TO_DATE' };
  if (!isLive) return { stage: 'LEFT_OWING' };
  if (!account.cancelsAt) {
    const suspendsAt = startOfDay(addDays(oldest.since, suspendAfterDays), timeZone);
    return { stage: 'OVERDUE', suspendsAt: suspendsAt.toISOString() };
  }
  if (isBeingCollected) return { stage: 'ON_HOLD' };
  return { stage: 'SUSPENDED', cancelsAt: account.cancelsAt.toISOString() };
}

/** The arrears, split into what is on its way and what is left to pay. */
export function debtOf({
  account,
  payments,
}: Pick<PaymentFacts, 'account' | 'payments'>): Pick<
  PaymentStanding,
  'overdue' | 'onItsWay' | 'toPay' | 'collectsOn'
> {
  const overdue = outstandingIn(account.arrears);
  const retries = payments.filter(
    (one) => overdue > 0 && isPending(one) && one.isRetry && !one.isWithdrawn,
  );
  const onItsWay = totalAmount(retries);
  const collectsOn = retries.map(chargeDateOf).at(-1);
  return { overdue, onItsWay, toPay: Math.max(0, overdue - onItsWay), collectsOn };
}

export function paymentStanding(facts: PaymentFacts, { isLive }: CoverStanding): PaymentStanding {
  const { account, hasMethod, isMonthly } = facts;
  const debt = debtOf(facts);
  const retriesOn = hasMethod && debt.toPay > 0 ? account.retry?.notice?.collectOn : undefined;
  const isPlanned = hasMethod && account.retry !== null;
  return {
    ...stageOf(facts, isLive, debt.onItsWay > 0 || isPlanned),
    ...debt,
    retriesOn,
    hasMethod,
    hasPaymentsToCome: isLive && isMonthly,
  };
}
