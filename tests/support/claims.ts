import { createHmac } from 'node:crypto';
import { apiClient } from './api-client.ts';
import type { ConfigEdits } from './config-folder.ts';

export const onlineClaims: ConfigEdits = {
  'halden/products/subscription.json': (json) => (json.onlineClaims = true),
};

/** The claims service's call back, signed with the sandbox's secret unless another is given. */
export function reportClaim(
  origin: string,
  { policyId, ...given }: Record<string, string>,
  secret = 'sandbox',
) {
  const claim = {
    claimReference: 'CL-1',
    status: 'PENDING',
    claimType: 'THEFT',
    insuredName: 'Sam Tarrow',
    occurredDate: '2026-12-01',
    ...given,
  };
  const body = JSON.stringify({ policyId, claim });
  const signature = createHmac('sha256', secret).update(body).digest('hex');
  return apiClient(origin, undefined, { 'webhook-signature': signature }).post(
    '/api/webhooks/claims',
    body,
  );
}
