import type { Claim, ClaimStatus, ReportedClaim } from '#schemas/generated/api.ts';
import { callProvider, parseJson, providerUrl } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { requiredText, textAt, valueAt } from '../read-reply.ts';
import { requireSignature } from '../webhook.ts';
import type { ClaimsService } from './claims-service.ts';

export interface HostedClaimsSettings {
  baseUrl: string;
  apiKey: string;
  webhookSecret: string;
}

const provider = 'The claims service';

const statuses: ClaimStatus[] = ['PENDING', 'ACTIVE', 'SETTLED'];

function isDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === text;
}

function readClaim(body: unknown): ReportedClaim | undefined {
  const text = (name: keyof Claim): string => textAt(valueAt(body, 'claim'), name) ?? '';
  const status = statuses.find((known) => known === text('status'));
  const claim = {
    claimReference: text('claimReference'),
    claimType: text('claimType'),
    insuredName: text('insuredName'),
    occurredDate: text('occurredDate'),
  };
  const policyId = textAt(body, 'policyId');
  const isWhole = Object.values(claim).every(Boolean) && isDay(claim.occurredDate);
  return policyId && status && isWhole ? { policyId, claim: { ...claim, status } } : undefined;
}

/** A claims service that keeps to the contract in docs/operating/providers.md. */
export function createHostedClaims(settings: HostedClaimsSettings): ClaimsService {
  return {
    async startClaim(start) {
      const url = providerUrl(settings.baseUrl, 'notifications');
      const { ok, status, body } = await callProvider(provider, url, {
        method: 'POST',
        headers: { authorization: `Bearer ${settings.apiKey}`, 'content-type': 'application/json' },
        body: JSON.stringify(start),
      });
      if (!ok) throw new ProviderUnavailable(provider, `it answered HTTP ${status}`);
      return requiredText(provider, body, 'url');
    },
    readWebhook(webhook) {
      requireSignature(webhook, settings.webhookSecret);
      return readClaim(parseJson(webhook.body.toString()));
    },
  };
}
