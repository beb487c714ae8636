import type { ClaimStart, ReportedClaim } from '#schemas/generated/api.ts';
import type { RawWebhook } from '../webhook.ts';

/** Whoever takes the first notification of a loss, on pages of their own. */
export interface ClaimsService {
  /** The address to send the customer to. */
  startClaim(start: ClaimStart): Promise<string>;
  /** Throws InvalidSignature. Undefined when the body is not a whole claim. */
  readWebhook(webhook: RawWebhook): ReportedClaim | undefined;
}
