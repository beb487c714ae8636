// Gathers what the domain needs to say where a policy and its account stand.
import { eq } from 'drizzle-orm';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { reviewTypeOf } from '#domain/renewal/review.ts';
import { standingOf } from '#domain/standing/standing.ts';
import type { Handover, Standing } from '#schemas/generated/api.ts';
import {
  findAccount,
  findMethod,
  paymentsOf,
  type AccountRow,
  type MethodRow,
  type PaymentRow,
} from '#server/money/index.ts';
import type { Database, Visit } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { handoverOfPolicy } from './handover.ts';
import type { OpenPolicy } from './service.ts';

export type Offer = Pick<typeof proposals.$inferSelect, 'state' | 'configHash'>;

export interface StandingRecords {
  visit: Pick<Visit, 'brand' | 'now'>;
  term: OpenPolicy;
  /** The term's renewal proposal. */
  offer?: Offer;
  account: AccountRow;
  method?: MethodRow;
  payments: PaymentRow[];
  /** Billing has no use for it, and leaves it out. */
  handover?: Handover;
}

async function offerFor(db: Database, policyId: string): Promise<Offer | undefined> {
  const [offer] = await db
    .select({ state: proposals.state, configHash: proposals.configHash })
    .from(proposals)
    .where(eq(proposals.sourcePolicyId, policyId));
  return offer;
}

export function standingIn(records: StandingRecords): Standing {
  const { visit, term, offer, account, method, payments } = records;
  const { policy, version, product } = term;
  const { settings, formats } = product.definition;
  const asToday = visit.brand.products.get(policy.schemeCode);
  return standingOf(
    {
      policy,
      isRenewable: [product, asToday].every((each) => each && reviewTypeOf(each) === 'AUTO'),
      offer: offer && (offer.state.rating?.status === 'QUOTE' ? 'PRICED' : 'REFERRED'),
      handover: records.handover,
      account,
      payments,
      hasMethod: method !== undefined && method.status !== 'CANCELLED',
      isMonthly: (scheduleOf(product, version.state)?.payments ?? 1) > 1,
      suspendAfterDays: settings.billing.suspendAfterDays,
      timeZone: formats.timeZone,
    },
    visit.now,
  );
}

export async function readStanding(
  db: Database,
  visit: StandingRecords['visit'],
  term: OpenPolicy,
): Promise<Standing> {
  const { policyId, accountId } = term.policy;
  const account = await findAccount(db, accountId);
  return standingIn({
    visit,
    term,
    offer: await offerFor(db, policyId),
    account,
    method: await findMethod(db, account.paymentMethodId),
    payments: await paymentsOf(db, accountId),
    handover: await handoverOfPolicy(db, term, visit),
  });
}
