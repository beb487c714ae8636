import type { Term } from '../policy/policy.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import type { TermClaim } from './history.ts';

/** A term that has not ended, with all that its renewal is worked out from. */
export interface BookedTerm extends Term {
  brand: string;
  schemeCode: string;
  renewalCycle: number;
  /** As it will stand at the end of the term. */
  state: ProposalState;
  claims: TermClaim[];
}
