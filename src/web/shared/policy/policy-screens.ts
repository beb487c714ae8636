// Which tabs and screens a policy has.
import { permissions } from '#domain/permissions.ts';
import type { Policy, PolicyStatus } from '#schemas/generated/api.ts';

export type PolicyTab = 'details' | 'documents' | 'billing' | 'claims' | 'finance';

/** Each is also the first step of its path under the policy. */
export type PolicyScreen =
  'cancel' | 'cancellation-confirmation' | 'uploads' | 'management' | 'excess' | 'add-ons';

const tabsByStatus: Record<PolicyStatus, PolicyTab[]> = {
  ACTIVE: ['details', 'documents', 'billing', 'claims'],
  PENDING: ['details', 'documents', 'billing', 'claims'],
  CANCELLED: ['billing', 'claims'],
  LAPSED: ['billing', 'claims'],
  VOIDED: ['billing'],
  NTU: ['billing'],
  RENEWED: [],
};

const screensByStatus: Record<PolicyStatus, PolicyScreen[]> = {
  ACTIVE: ['cancel', 'cancellation-confirmation', 'uploads'],
  PENDING: ['cancel', 'cancellation-confirmation', 'uploads'],
  CANCELLED: ['cancellation-confirmation'],
  LAPSED: ['cancellation-confirmation'],
  VOIDED: ['cancellation-confirmation'],
  NTU: ['cancellation-confirmation'],
  RENEWED: [],
};

const managementScreens: PolicyScreen[] = ['management', 'excess', 'add-ons'];

/** `held` are the viewer's permissions. */
export function tabsOf({ kind, policyDetail }: Policy, held: readonly string[] = []): PolicyTab[] {
  const tabs = tabsByStatus[policyDetail.policyStatus]
    .filter((tab) => tab !== 'billing' || kind !== 'DRIVEAWAY')
    .filter((tab) => tab !== 'details' || !policyDetail.terminatedAt);
  return held.includes(permissions.finance) ? [...tabs, 'finance'] : tabs;
}

export function screensOf({ policyDetail, management }: Policy): PolicyScreen[] {
  return [...screensByStatus[policyDetail.policyStatus], ...(management ? managementScreens : [])];
}

/** Paths that lead back to the policy page. Any other that it lacks is not found. */
export function redirectsOf(policy: Policy): { from: string; to: string }[] {
  const offered = tabsOf(policy);
  return [
    ...tabsByStatus.ACTIVE.map((tab) => ({
      from: `${tab}/*`,
      to: offered.includes(tab) ? `/${tab}` : '',
    })),
    { from: 'policy-details/*', to: offered.includes('details') ? '/details' : '' },
    ...(screensOf(policy).includes('cancel') ? [] : [{ from: 'cancel/*', to: '' }]),
  ];
}
