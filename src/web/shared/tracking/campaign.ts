// The campaign that brought the visitor. It stays in memory, and unsent, until they accept cookies.
import { getDefaultStore, useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { isLinkValue } from '#domain/proposal/state/link-value.ts';
import type { Impression, TrackingValues } from '#schemas/generated/api.ts';
import { useApi, type Api } from '#web/api/client/client.ts';
import { tabStorage } from '#web/api/client/storage.ts';
import { consentAtom } from './cookie-consent.ts';

const parameters = [
  'utm_medium',
  'utm_campaign',
  'utm_source',
  'utm_ref',
  'utm_channel',
  'utm_term',
  'utm_asset',
  'utm_asset_id',
] satisfies (keyof TrackingValues)[];

const longestValue = 200;
const storageKey = 'coverform.campaign';

/** The tracking values, and `sent` for each proposal that has been credited with them. */
let campaign = new URLSearchParams();

function valuesIn(query: URLSearchParams): [string, string][] {
  return parameters.flatMap((name): [string, string][] => {
    const value = query.get(name)?.trim();
    return isLinkValue(value, longestValue) ? [[name, value]] : [];
  });
}

function storeIfAccepted(): void {
  const isKept = getDefaultStore().get(consentAtom) === true && valuesIn(campaign).length > 0;
  tabStorage.set(storageKey, isKept ? campaign.toString() : undefined);
}

export function captureCampaign(search: string): void {
  const earlier = new URLSearchParams(tabStorage.get(storageKey));
  const arrived = valuesIn(new URLSearchParams(search));
  const sent = earlier.getAll('sent').map((proposalCode) => ['sent', proposalCode]);
  campaign = arrived.length > 0 ? new URLSearchParams([...arrived, ...sent]) : earlier;
  storeIfAccepted();
  getDefaultStore().sub(consentAtom, storeIfAccepted);
}

function credit(api: Api, proposalCode: string): void {
  const found = valuesIn(campaign);
  if (found.length === 0 || campaign.getAll('sent').includes(proposalCode)) return;
  campaign.append('sent', proposalCode);
  storeIfAccepted();
  const values = Object.fromEntries(found);
  const impression: Impression = { type: 'proposal', values, tags: { proposalCode } };
  // Nobody's quote is interrupted because a statistic was lost.
  void Promise.allSettled([
    api.post('/api/proposals/{proposalCode}/tracking', {
      path: { proposalCode },
      body: { values },
      background: true,
    }),
    api.post('/api/insights/impression', { body: impression, background: true }),
  ]);
}

/** Credits the campaign with this proposal, once in a browser session. */
export function useCampaignCredit(proposalCode: string | undefined): void {
  const api = useApi();
  const consent = useAtomValue(consentAtom);
  useEffect(() => {
    if (consent && proposalCode) credit(api, proposalCode);
  }, [api, consent, proposalCode]);
}
