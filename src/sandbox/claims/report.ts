import { createHmac } from 'node:crypto';
import type { ReportedClaim } from '#schemas/generated/api.ts';

const timeoutMs = 20_000;

export interface Insurer {
  loopback: string;
  webhookSecret: string;
}

/** Tells the insurer of a claim by a signed call, and says whether they took it. */
export async function reportClaim(
  { loopback, webhookSecret }: Insurer,
  report: ReportedClaim,
): Promise<boolean> {
  const body = JSON.stringify(report);
  const signature = createHmac('sha256', webhookSecret).update(body).digest('hex');
  const reply = await fetch(`${loopback}/api/webhooks/claims`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'webhook-signature': signature },
    body,
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => undefined);
  return reply?.ok ?? false;
}
