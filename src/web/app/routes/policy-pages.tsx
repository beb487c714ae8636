import type { PolicyScreen, PolicyTab } from '#web/shared/policy/policy-screens.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { lazyScreen, type LazyScreen } from './lazy-screen.tsx';

/** Whole pages. Each owns every path under its name. */
export const screens: Record<PolicyScreen, LazyScreen> = {
  management: lazyScreen(() => import('#web/features/adjustment/management-routes.tsx')),
  'add-ons': lazyScreen(() => import('#web/features/adjustment/add-ons-routes.tsx')),
  excess: lazyScreen(() => import('#web/features/adjustment/excess-routes.tsx')),
  cancel: lazyScreen(() => import('#web/features/cancellation/cancellation-routes.tsx')),
  'cancellation-confirmation': lazyScreen(
    () => import('#web/features/cancellation/cancelled-page.tsx'),
  ),
  uploads: lazyScreen(() => import('#web/features/uploads/upload-routes.tsx')),
};

const room = <Skeleton height="24rem" />;

/** What the policy page shows under its header. A tab's own headings start at level 2. */
export const tabs: Record<PolicyTab, LazyScreen> = {
  details: lazyScreen(() => import('#web/features/policy/details-tab.tsx'), room),
  documents: lazyScreen(() => import('#web/features/policy/documents-tab.tsx'), room),
  billing: lazyScreen(() => import('#web/features/billing/billing-tab.tsx'), room),
  claims: lazyScreen(() => import('#web/features/claims/claims-tab.tsx'), room),
  finance: lazyScreen(() => import('#web/features/billing/finance-tab.tsx'), room),
};

/** Pages within a tab, by their paths under it. */
export const subPages: Partial<Record<PolicyTab, Record<string, LazyScreen>>> = {
  billing: {
    'statements/:statementId': lazyScreen(
      () => import('#web/features/billing/statement-page.tsx'),
      room,
    ),
    'direct-debit': lazyScreen(() => import('#web/features/billing/direct-debit-page.tsx'), room),
  },
};

export const BillingSidebar = lazyScreen(
  () => import('#web/features/billing/billing-sidebar.tsx'),
  null,
);

/** The code that a path under a policy needs, from its first step. */
export function pagesAt(step: string): (LazyScreen | undefined)[] {
  const pages = new Map(Object.entries({ ...screens, ...tabs }));
  return [pages.get(step), step === 'billing' ? BillingSidebar : undefined];
}
