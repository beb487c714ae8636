import { randomUUID } from 'node:crypto';
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Caller } from '#server/identity/index.ts';
import { newReference } from './reference.ts';
import type { ProposalRow } from './tables.ts';

export function newProposalRow(
  caller: Pick<Caller, 'brand' | 'ownerId' | 'now'>,
  product: Product,
  state: ProposalState,
): ProposalRow {
  return {
    proposalCode: randomUUID(),
    brand: caller.brand.id,
    ownerId: caller.ownerId,
    schemeCode: product.definition.schemeCode,
    configHash: product.hash,
    acceptedUnder: null,
    externalReference: newReference(),
    source: null,
    partner: null,
    partnerQuoteId: null,
    sourcePolicyId: null,
    promoCode: state.promotion?.code ?? null,
    autoRenewalEnabled: product.definition.settings.kind !== 'DRIVEAWAY',
    optOutReason: null,
    state,
    checks: {},
    terms: null,
    referral: null,
    progress: null,
    startedOn: null,
    answeredOn: null,
    createdAt: caller.now,
    updatedAt: caller.now,
  };
}
