import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type { ReferralCase, ReferralStatus, ReferredChange } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { adjustmentKey } from './adjustments.ts';
import { useApi } from './client/client.ts';
import { proposalKey } from './proposals.ts';

/** A renewal is a proposal too. */
export interface ReferralSubject {
  of: 'proposal' | 'change';
  id: string;
}

const keyOf = ({ of, id }: ReferralSubject): string[] =>
  of === 'change' ? adjustmentKey(id) : proposalKey(id);

/** Keeps the page in step with an underwriter, and with the customer's other tabs. */
export function useReferralNews(subject: ReferralSubject, status?: ReferralStatus): void {
  const { mutate } = useSWRConfig();
  useSWR(['referral-news', subject.id], () => mutate(keyOf(subject)).then(() => null), {
    revalidateOnMount: false,
    revalidateOnFocus: true,
    refreshInterval: status === 'WAITING' ? 30_000 : 0,
    onError: () => undefined,
  });
}

export function useAskForReview(subject: ReferralSubject): () => Promise<void> {
  const api = useApi();
  const { mutate } = useSWRConfig();
  const { of, id } = subject;
  const asked = (): Promise<unknown> =>
    of === 'change'
      ? api.post('/api/policyAdjustments/{adjustmentId}/referral', {
          path: { adjustmentId: id },
          body: {},
        })
      : api.post('/api/proposals/{proposalCode}/referral', {
          path: { proposalCode: id },
          body: {},
        });
  return async () => {
    await asked().finally(() => mutate(keyOf(subject)));
  };
}

export function useReferredChanges(policyId: string): SWRResponse<ReferredChange[], unknown> {
  const api = useApi();
  return useSWR(['referred-changes', policyId], () =>
    api.get('/api/policies/{policyId}/referrals', { path: { policyId } }),
  );
}

/** It is never refreshed unasked, so that what is decided is what was read. */
export function useReferralCase({ of, id }: ReferralSubject): SWRResponse<ReferralCase, unknown> {
  const api = useApi();
  const read = (): Promise<ReferralCase> =>
    of === 'change'
      ? api.get('/api/admin/adjustments/{adjustmentId}/referral/case', {
          path: { adjustmentId: id },
        })
      : api.get('/api/admin/proposals/{proposalCode}/referral/case', {
          path: { proposalCode: id },
        });
  return useSWR(['referral-case', id], read, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
}

export function useDecideReferral({
  of,
  id,
}: ReferralSubject): (answers: Answers) => Promise<unknown> {
  const api = useApi();
  return (answers) =>
    of === 'change'
      ? api.post('/api/admin/adjustments/{adjustmentId}/referral/decision', {
          path: { adjustmentId: id },
          answers,
        })
      : api.post('/api/admin/proposals/{proposalCode}/referral/decision', {
          path: { proposalCode: id },
          answers,
        });
}
