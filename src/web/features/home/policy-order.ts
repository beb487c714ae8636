import type { Policy, PolicyStatus } from '#schemas/generated/api.ts';

/** A renewed policy is left out: its successor stands for it. */
const statusOrder: PolicyStatus[] = ['ACTIVE', 'PENDING', 'CANCELLED', 'LAPSED', 'VOIDED', 'NTU'];

const rankOf = ({ policyDetail }: Policy): number => statusOrder.indexOf(policyDetail.policyStatus);
const startOf = ({ policyDetail }: Policy): number => Date.parse(policyDetail.inceptedAt);

export function policiesToShow(policies: readonly Policy[]): Policy[] {
  return policies
    .filter((policy) => rankOf(policy) >= 0)
    .toSorted((left, right) => rankOf(left) - rankOf(right) || startOf(right) - startOf(left));
}
