export const inceptedAt = '2027-03-01T09:00:00Z';
export const terminatedAt = '2027-06-09T23:00:00Z';
export const expiredAt = '2028-03-01T00:00:00Z';

/** As much of a monthly subscription as the app's rules read. */
export function samplePolicy(policyStatus: string, detail: object = {}, others: object = {}): any {
  return {
    policyNumber: 'P1',
    kind: 'SUBSCRIPTION',
    today: '2027-03-22',
    policyDetail: {
      policyStatus,
      inceptedAt,
      expiredAt,
      autoRenewalEnabled: true,
      renewalStopped: false,
      ...detail,
    },
    currentPolicyVersion: {
      quote: { availablePaymentSchedules: [{ active: true, payments: 12 }] },
    },
    ...others,
  };
}
