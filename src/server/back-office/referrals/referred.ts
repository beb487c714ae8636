// A quote, a renewal and a change are reviewed in one way. This is what the review needs of each.
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Acceptance } from '#domain/referral/acceptance.ts';
import type { Referral } from '#domain/referral/referral.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { ReferralStatus } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Database, NewWork, Services } from '#server/platform/index.ts';

export const proposalLapses = 'review-lapses';

/** It is held until the transaction that opened it ends. */
export interface Referred {
  kind: 'quote' | 'renewal' | 'change';
  work: NewWork;
  product: Product;
  /** The answers as they now stand, rated. */
  state: ProposalState;
  evaluation: Evaluation;
  /** For a change, the version that it alters. */
  before?: ProposalState;
  /** A change that reports a fact. */
  endsPolicy?: boolean;
  referral: Referral | null;
  status?: ReferralStatus;
  /** The deadline that ends a review if nobody decides it. */
  lapse: { kind: string; dueAt: Date };
  hasEnded: boolean;
  /** Where the customer is written to, and what leads them back. */
  letter: { to?: string; reference: string; url: string };
  /** Undefined if it would still have no price. */
  pricedOn(acceptance: Acceptance): ProposalState | undefined;
  store(referral: Referral | null): Promise<void>;
  /** Gives the last day on which the customer can take it up, if there is one. */
  accept(referral: Referral, acceptance: Acceptance): Promise<LocalDate | undefined>;
}

export type Open = (
  services: Services,
  tx: Database,
  caller: Caller,
  id: string,
) => Promise<Referred>;
