/** The permissions that routes ask for. A product's conditions may name others. */
export const permissions = {
  impersonate: 'access:impersonate',
  viewReferrals: 'action:view-referrals',
  clearChecks: 'action:clear-checks',
  recordClaims: 'action:record-claims',
  settleClaims: 'action:settle-claims',
} as const;
