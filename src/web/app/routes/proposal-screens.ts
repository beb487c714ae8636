import type { ProposalStatus } from '#schemas/generated/api.ts';
import { screenPaths } from '#web/shared/navigation/paths.ts';
import { lazyScreen, type LazyScreen } from './lazy-screen.tsx';

export const screens = {
  eligibility: lazyScreen(() => import('#web/features/before-we-begin/before-we-begin-page.tsx')),
  disclosure: lazyScreen(() => import('#web/features/disclosure/disclosure-routes.tsx')),
  quote: lazyScreen(() => import('#web/features/quote/quote-page.tsx')),
  referral: lazyScreen(() => import('#web/features/referral/referral-page.tsx')),
  expired: lazyScreen(() => import('#web/features/expired-quote/expired-quote-page.tsx')),
  upgrade: lazyScreen(() => import('#web/features/upgrade/upgrade-page.tsx')),
  addOns: lazyScreen(() => import('#web/features/add-ons/add-ons-page.tsx')),
  account: lazyScreen(() => import('#web/features/account-setup/account-setup-page.tsx')),
  summary: lazyScreen(() => import('#web/features/summary/summary-page.tsx')),
  checkout: lazyScreen(() => import('#web/features/checkout/checkout-page.tsx')),
  callback: lazyScreen(() => import('#web/features/checkout/callback-page.tsx')),
  purchased: lazyScreen(() => import('#web/features/purchased/purchased-page.tsx')),
};

const { eligibility, disclosure, quote, upgrade, addOns, account, summary, checkout } = screens;

/** The screen at each path under a proposal, and those that can come next. */
const aheadByPath = new Map<string, LazyScreen[]>([
  [screenPaths.eligibility, [eligibility]],
  [screenPaths.upgrade, [upgrade, addOns]],
  [screenPaths.addOns, [addOns, account, summary]],
  [screenPaths.account, [account, summary]],
  [screenPaths.summary, [summary, checkout]],
  [screenPaths.checkout, [checkout]],
  [screenPaths.callback, [screens.callback, screens.purchased]],
]);

const aheadByStatus: Partial<Record<ProposalStatus, LazyScreen[]>> = {
  INSUFFICIENT_ACCURACY: [eligibility, disclosure],
  QUOTE: [upgrade, addOns, account, summary],
};

/** The status is unknown while the proposal loads, and its own address is then most often a quote. */
export function screensAhead(path: string, status: ProposalStatus | undefined): LazyScreen[] {
  if (path.startsWith('disclosure')) return status ? [quote] : [disclosure];
  if (path) return aheadByPath.get(path) ?? [];
  return status ? (aheadByStatus[status] ?? []) : [quote, eligibility];
}
