import { contentHash } from '#config/hash.ts';
import { namedFees } from '#domain/billing/fee-names.ts';
import { openingFees } from '#domain/billing/fees.ts';
import { instalmentsData } from '#domain/documents/price-data.ts';
import { wordsOf } from '#domain/product.ts';
import { describeReferral } from '#domain/rating/describe.ts';
import { isReviewable } from '#domain/referral/referral.ts';
import { unanswered } from '#domain/renewal/next-term.ts';
import { longStandingCycle, termPrice } from '#domain/renewal/prices.ts';
import type { Quote, RenewalNotice } from '#schemas/generated/api.ts';
import { found, type Database, type Services, type Visit } from '#server/platform/index.ts';
import { readStanding, reasonsOffered, type OpenPolicy } from '#server/policies/index.ts';
import { inOwnLanguage, mailPolicyholder } from './mail.ts';
import { updateRenewal, type OpenRenewal } from './queries.ts';

export function referralReasons(
  { row, product }: OpenRenewal,
  { language, translate }: Visit,
): Quote['referralReasons'] {
  const words = wordsOf(product, language).product;
  return (row.state.rating?.referralReasons ?? []).map((code) => ({
    code,
    message:
      describeReferral(product.definition, words, code) ??
      translate(code === unanswered ? 'renewal.unanswered' : 'changes.unpriced'),
  }));
}

export async function noticeOf(
  db: Database,
  open: OpenPolicy,
  { row, product, renewal }: OpenRenewal,
  visit: Visit,
): Promise<RenewalNotice> {
  const { policy, version, product: sold } = open;
  const cycle = policy.renewalCycle + 1;
  return {
    cycle,
    lastPrice: found(termPrice(sold, version.state), 'price'),
    price: termPrice(product, row.state),
    fees: namedFees(product, openingFees(product, row.state), visit),
    longStanding: cycle >= longStandingCycle,
    hasPaymentMethod: (await readStanding(db, visit, open)).payment.hasMethod,
    noClaims: renewal.noClaims ?? undefined,
    optOutReasons: reasonsOffered(product, visit.language),
  };
}

/** Writes to the customer, unless the last notice gave the same price and the same outcome. */
export async function sendNotice(
  services: Services,
  tx: Database,
  asked: Visit,
  open: OpenPolicy,
  next: OpenRenewal,
): Promise<void> {
  const visit = await inOwnLanguage(tx, asked, open);
  const notice = await noticeOf(tx, open, next, visit);
  const noticed = contentHash([notice.price ?? null, open.policy.autoRenewalEnabled]);
  if (noticed === next.renewal.noticed) return;
  await updateRenewal(tx, next.renewal, { noticed });
  const renewal = {
    ...notice,
    instalments: notice.price?.instalments && instalmentsData(notice.price.instalments),
    proposalCode: next.row.proposalCode,
    startsAt: open.policy.expiredAt.toISOString(),
    reviewable: isReviewable(next.product, next.row.state.rating),
    revised: next.renewal.noticed !== null,
    reasons: [...new Set(referralReasons(next, visit).map(({ message }) => message))],
  };
  const mail = { template: 'renewal-notice', more: { renewal } } as const;
  await mailPolicyholder(services, tx, visit, open, mail);
}
