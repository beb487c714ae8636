import { useEffect, useId, useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type { NewProposal, Proposal, ProposalUpdate, QuoteLink } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf, unlessMissing } from './client/api-error.ts';
import { useApi, type Api } from './client/client.ts';
import { isUnanswered } from './client/last-write.ts';
import { forgetKept } from './client/tab-store.ts';
import { storedUser } from './session/stored-user.ts';

const listKey = 'proposals';
export const proposalRoute = '/api/proposals/{proposalCode}';

export const proposalKey = (proposalCode: string): string[] => ['proposal', proposalCode];

export async function listProposals(api: Api, schemeCode?: string): Promise<Proposal[]> {
  return api.hasSession() ? api.get('/api/proposals', { query: { schemeCode } }) : [];
}

/** Whether this tab asked for a new quote and never heard back. Asking again gives that same quote. */
export const isStartUnanswered = (): boolean => isUnanswered('/api/proposals');

export function useProposals(): SWRResponse<Proposal[], unknown> {
  const api = useApi();
  const fallbackData = api.hasSession() ? undefined : [];
  return useSWR(listKey, () => listProposals(api), { fallbackData });
}

/** The caller's own proposals with this reference, bought or not. */
export function useProposalsCalled(reference?: string): SWRResponse<Proposal[], unknown> {
  const api = useApi();
  // An earlier page's copy might list one that has since been deleted.
  const page = useId();
  return useSWR(
    [listKey, reference, page],
    (): Promise<Proposal[]> | Proposal[] =>
      reference && api.hasSession()
        ? api.get('/api/proposals', { query: { externalReference: reference } })
        : [],
    { onError: () => undefined },
  );
}

/** Null when this visitor has no such proposal. */
export function useProposal(proposalCode: string): SWRResponse<Proposal | null, unknown> {
  const api = useApi();
  const loaded = useSWR(proposalKey(proposalCode), async () => {
    if (!api.hasSession() || !/^[\w-]{1,64}$/.test(proposalCode)) return null;
    return (await api.get(proposalRoute, { path: { proposalCode } }).catch(unlessMissing)) ?? null;
  });
  const isBought = loaded.data?.status === 'POLICY';
  useEffect(() => {
    if (isBought) forgetKept(`${proposalCode} `);
  }, [isBought, proposalCode]);
  return loaded;
}

export interface ProposalActions {
  create: (proposal: NewProposal) => Promise<Proposal>;
  update: (proposalCode: string, update: ProposalUpdate) => Promise<Proposal>;
  applyPromoCode: (proposalCode: string, promoCode: string) => Promise<Proposal>;
  activatePromotion: (proposalCode: string, promoId: string, code: string) => Promise<Proposal>;
  /** Gives the upsell, now a quote of its own. */
  upgrade: (proposalCode: string) => Promise<Proposal>;
  remove: (proposalCode: string) => Promise<void>;
  retain: (proposalCode: string, request: Answers) => Promise<void>;
  retrieve: (request: Answers) => Promise<Proposal>;
  followLink: (link: QuoteLink) => Promise<Proposal>;
}

/** Each action leaves the cache as the server now has it. */
export function useProposalActions(): ProposalActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo(() => {
    const remember = async (proposal: Proposal): Promise<Proposal> => {
      await mutate(proposalKey(proposal.proposalCode), proposal, { revalidate: false });
      void mutate(listKey, undefined);
      return proposal;
    };
    return {
      create: (body) => api.post('/api/proposals', { body }).then(remember),
      update: (proposalCode, body) => {
        const path = { proposalCode };
        return api.patch(proposalRoute, { path, body }).then(remember, async (error: unknown) => {
          // It may have been changed or deleted, or have expired, in another tab.
          if (problemOf(error)) await mutate(proposalKey(proposalCode));
          // Or saved unheard. If the network is still down, that has been said already.
          else api.get(proposalRoute, { path, background: true }).then(remember, () => undefined);
          throw error;
        });
      },
      retain: (proposalCode, answers) =>
        api.post(`${proposalRoute}/retain`, { path: { proposalCode }, answers }),
      // The server adds the proposal to the session whose token is sent, so the token stays the same.
      retrieve: async (answers) => {
        const found = await api.post('/api/session/back-book', { answers, keepsSession: true });
        const { proposalCode, accessToken: sourceAccessToken } = found;
        // Someone who is signed in is given a session of its own, from which it joins their account.
        if (storedUser())
          await api.post('/api/proposals/merge', { body: { proposalCode, sourceAccessToken } });
        return remember(await api.get(proposalRoute, { path: { proposalCode } }));
      },
      followLink: (body) => api.post('/api/proposals/link', { body }).then(remember),
      applyPromoCode: (proposalCode, promoCode) =>
        api
          .put(`${proposalRoute}/promoCode`, { path: { proposalCode }, body: { promoCode } })
          .then(remember),
      activatePromotion: (proposalCode, promoId, promotionActivationCode) =>
        api
          .patch(`${proposalRoute}/promotions/{promoId}`, {
            path: { proposalCode, promoId },
            body: { promotionActivationCode },
          })
          .then(remember),
      upgrade: (proposalCode) =>
        api.post(`${proposalRoute}/upgrade`, { path: { proposalCode } }).then(remember),
      remove: async (proposalCode) => {
        await api.delete(proposalRoute, { path: { proposalCode } }).catch(unlessMissing);
        forgetKept(`${proposalCode} `);
        await mutate(proposalKey(proposalCode), null, { revalidate: false });
        await mutate<Proposal[]>(
          listKey,
          (proposals) => proposals?.filter((other) => other.proposalCode !== proposalCode),
          { revalidate: false },
        );
      },
    };
  }, [api, mutate]);
}
