// The only calls from a module to a later one. app/hooks.ts says who answers each.
import type { PolicyLife } from '#domain/policy/policy.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { CardCheckout } from '#providers/cards/card-provider.ts';
import type { FeedEvent } from '#schemas/generated/api.ts';
import type { Database } from './db/database.ts';
import type { Visit } from './http/visit.ts';
import type { Services } from './services.ts';

/** Why an account needs looking at, when it is more than that money has moved. */
export type AccountNews =
  | { kind: 'payment-failed'; isRetry: boolean; isWithdrawn: boolean; mayRetry: boolean }
  | { kind: 'mandate-changed' }
  | { kind: 'refunded-in-dashboard'; amount: number };

/** What changes the cost of a term without making a version. */
export type Repricing = 'billing-day' | 'fee-waived';

/** Delivers what was paid for, and gives the id of the account that the money goes to. */
export type Delivery = (checkout: CardCheckout) => Promise<string>;

/** The first term of a policy, as the quote of its upgrade needs it. */
export interface BoughtPolicy extends PolicyLife {
  policyId: string;
  policyNumber: string;
  schemeCode: string;
  configHash: string;
  asSold: ProposalState;
  latest: ProposalState;
}

/** How delivery to a webhook endpoint stands. */
export interface EndpointState {
  partner: string;
  address: string;
  /** How many events it has still to be sent, and the first of them. */
  waiting: number;
  next?: FeedEvent;
  failingSince: Date | null;
  lastFault: string | null;
  nextTryAt: Date | null;
}

export interface EndpointControls extends EndpointState {
  retry(): Promise<void>;
  /** From an event's id, or an instant. */
  replay(from: string | Date): Promise<unknown>;
}

/** Each runs in its caller's transaction. */
export interface Hooks {
  /** What the buyer agreed to has changed, expired or been deleted. */
  proposalRevised: (services: Services, tx: Database, proposalCode: string) => Promise<void>;
  /** A payment or a refund has settled or failed, or the bank has changed a mandate. */
  moneyMoved: (
    services: Services,
    tx: Database,
    visit: Visit,
    accountId: string,
    news?: AccountNews,
  ) => Promise<void>;
  /** A term has been issued, changed, repriced or ended, and whatever that posts is in the ledger. */
  policyChanged: (
    services: Services,
    tx: Database,
    visit: Visit,
    accountId: string,
    repricing?: Repricing,
  ) => Promise<void>;
  /** A card attempt is paid. Locks what it is for, and throws an ApiProblem if that can no longer be had. */
  prepareDelivery: (
    services: Services,
    tx: Database,
    visit: Visit,
    reference: string,
  ) => Promise<Delivery>;
  policyBoughtFrom: (db: Database, proposalCode: string) => Promise<BoughtPolicy | undefined>;
  holdEndpoint: (tx: Database, endpointId: string) => Promise<EndpointControls>;
  findPolicyBrand: (db: Database, policyId: string) => Promise<{ brand: string } | undefined>;
  countStatements: (db: Database, accountId: string) => Promise<number>;
}
