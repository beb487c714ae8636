import { useEffect, useId, useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type {
  NewProposal,
  Proposal,
  ProposalUpdate,
  RetrievalSession,
} from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf, unlessMissing } from './client/api-error.ts';
import { useApi, type Api } from './client/client.ts';
import { isUnanswered } from './client/last-write.ts';
import { forgetKept } from './client/tab-store.ts';
import { storedUser } from './session/stored-user.ts';

const listPath = '/proposals';

export function pathOf(proposalCode: string): string {
  return `${listPath}/${encodeURIComponent(proposalCode)}`;
}

export async function listProposals(api: Api, schemeCode?: string): Promise<Proposal[]> {
  return api.hasSession() ? api.json(listPath, { query: { schemeCode } }) : [];
}

/** Whether this tab asked for a new quote and never heard back. Asking again gives that same quote. */
export const isStartUnanswered = (): boolean => isUnanswered(listPath);

export function useProposals(): SWRResponse<Proposal[], unknown> {
  const api = useApi();
  const fallbackData = api.hasSession() ? undefined : [];
  return useSWR(listPath, () => listProposals(api), { fallbackData });
}

/** The caller's own proposals with this reference, bought or not. */
export function useProposalsCalled(reference?: string): SWRResponse<Proposal[], unknown> {
  const api = useApi();
  // An earlier page's copy might list one that has since been deleted.
  const page = useId();
  return useSWR(
    [listPath, reference, page],
    (): Promise<Proposal[]> | Proposal[] =>
      reference && api.hasSession()
        ? api.json(listPath, { query: { externalReference: reference } })
        : [],
    { onError: () => undefined },
  );
}

/** Null when this visitor has no such proposal. */
export function useProposal(proposalCode: string): SWRResponse<Proposal | null, unknown> {
  const api = useApi();
  const loaded = useSWR(pathOf(proposalCode), async (path: string) => {
    if (!api.hasSession() || !/^[\w-]{1,64}$/.test(proposalCode)) return null;
    return (await api.json<Proposal>(path).catch(unlessMissing)) ?? null;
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
}

/** Each action leaves the cache as the server now has it. */
export function useProposalActions(): ProposalActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo(() => {
    const remember = async (proposal: Proposal): Promise<Proposal> => {
      await mutate(pathOf(proposal.proposalCode), proposal, { revalidate: false });
      void mutate(listPath, undefined);
      return proposal;
    };
    return {
      create: async (body) => remember(await api.json(listPath, { method: 'POST', body })),
      update: async (proposalCode, body) => {
        const path = pathOf(proposalCode);
        const updated = await api
          .json<Proposal>(path, { method: 'PATCH', body })
          .catch(async (error: unknown) => {
            // It may have been changed or deleted, or have expired, in another tab.
            if (problemOf(error)) await mutate(path);
            // Or saved unheard. If the network is still down, that has been said already.
            else api.json<Proposal>(path, { unattended: true }).then(remember, () => undefined);
            throw error;
          });
        return remember(updated);
      },
      retain: async (proposalCode, body) => {
        await api.send(`${pathOf(proposalCode)}/retain`, { method: 'POST', body });
      },
      // The server adds the proposal to the session whose token is sent, so the token stays the same.
      retrieve: async (body) => {
        const options = { method: 'POST', body, keepsSession: true } as const;
        const found = await api.json<RetrievalSession>('/session/back-book', options);
        const { proposalCode, accessToken: sourceAccessToken } = found;
        // Someone who is signed in is given a session of its own, from which it joins their account.
        if (storedUser()) {
          const merge = { proposalCode, sourceAccessToken };
          await api.send(`${listPath}/merge`, { method: 'POST', body: merge });
        }
        return remember(await api.json(pathOf(proposalCode)));
      },
      applyPromoCode: async (proposalCode, promoCode) => {
        const path = `${pathOf(proposalCode)}/promoCode`;
        return remember(await api.json(path, { method: 'PUT', body: { promoCode } }));
      },
      activatePromotion: async (proposalCode, promoId, promotionActivationCode) => {
        const path = `${pathOf(proposalCode)}/promotions/${promoId}`;
        const body = { promotionActivationCode };
        return remember(await api.json(path, { method: 'PATCH', body }));
      },
      upgrade: async (proposalCode) =>
        remember(await api.json(`${pathOf(proposalCode)}/upgrade`, { method: 'POST' })),
      remove: async (proposalCode) => {
        await api.send(pathOf(proposalCode), { method: 'DELETE' }).catch(unlessMissing);
        forgetKept(`${proposalCode} `);
        await mutate(pathOf(proposalCode), null, { revalidate: false });
        await mutate<Proposal[]>(
          listPath,
          (proposals) => proposals?.filter((other) => other.proposalCode !== proposalCode),
          { revalidate: false },
        );
      },
    };
  }, [api, mutate]);
}
