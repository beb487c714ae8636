import type { Product } from '#domain/product.ts';
import { carryOver } from '#domain/proposal/changes/carry-over.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import { laterHash } from '#server/catalogue/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, found, type Database, type Services } from '#server/platform/index.ts';
import { followPolicy } from '../upgrades/follow.ts';
import { mayBePaired, partnerOf, type Partner } from '../upgrades/handover.ts';
import { offerFor } from '../upgrades/offer.ts';
import { findProposal, lockProposal, type LockedRow } from './queries.ts';
import { reviseProposal } from './revise.ts';
import { acceptanceAfterMove } from './revision.ts';
import type { ProposalRow } from './tables.ts';

/** A proposal with the configuration that its state is written in. */
export interface OpenProposal {
  row: ProposalRow;
  product: Product;
  upsell?: OpenProposal;
  /** Whether it was made as the upgrade of another. Known only inside `withProposal`. */
  isOffer?: boolean;
  /** The driveaway policy that it follows, or the upgrade that has been bought to follow it. */
  partner?: Partner;
  /** Of its answers, as the caller sees them. A save has made one, and the reply uses it again. */
  evaluation?: Evaluation;
}

async function moveToLatest(
  services: Services,
  tx: Database,
  caller: Caller,
  row: ProposalRow,
): Promise<OpenProposal> {
  const product = caller.brand.products.get(row.schemeCode);
  if (product?.hash === row.configHash) return { row, product };
  const archived = async (): Promise<Product> =>
    found(await services.archive.find(tx, caller.brand, row.configHash), 'product');
  const isBought = row.state.policy !== undefined;
  if (
    isBought ||
    // A renewal keeps the configuration, and so the price, that its notice gave.
    row.sourcePolicyId ||
    !product ||
    (await laterHash(tx, [product.hash, row.configHash])) === row.configHash
  ) {
    return { row, product: await archived() };
  }
  const state = carryOver(product, row.state, caller);
  const acceptedUnder = row.terms && acceptanceAfterMove(row, await archived(), product);
  const values = { state, configHash: product.hash, acceptedUnder };
  return { row: await reviseProposal(services, tx, row, values), product };
}

/** On the latest configuration, and in line with any policy that it upgrades. `tx` must hold it. */
export async function bringUpToDate(
  services: Services,
  tx: Database,
  caller: Caller,
  row: LockedRow,
): Promise<OpenProposal> {
  const proposal = await moveToLatest(services, tx, caller, row);
  const standsAlone = row.isOffer === false && !proposal.product.definition.settings.upsell;
  if (standsAlone || !mayBePaired(caller.brand, proposal.product)) return proposal;
  const partner = await partnerOf(tx, caller, row, services.hooks.policyBoughtFrom);
  return { ...(await followPolicy(services, tx, caller, proposal)), partner };
}

export function refuseIfRenewal({ sourcePolicyId }: ProposalRow): void {
  if (sourcePolicyId === null) return;
  throw new ApiProblem(409, 'is-renewal', 'A renewal takes effect by itself as its policy ends.');
}

/** Runs `work` in a transaction that holds the caller's proposal, on the latest configuration. */
export function withProposal<Result>(
  services: Services,
  caller: Caller,
  proposalCode: string,
  work: (proposal: OpenProposal, tx: Database) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction(async (tx) => {
    const row = await lockProposal(tx, caller, proposalCode);
    refuseIfRenewal(row);
    const proposal = await bringUpToDate(services, tx, caller, row);
    const offer = await offerFor(tx, caller, proposal);
    const upsell = offer && (await bringUpToDate(services, tx, caller, offer));
    return work({ isOffer: row.isOffer, upsell, ...proposal }, tx);
  });
}

/** For reading. It takes a lock only when a newer configuration or an upsell may need one. */
export async function openProposalRow(
  services: Services,
  caller: Caller,
  row: ProposalRow,
): Promise<OpenProposal> {
  if (row.sourcePolicyId) return moveToLatest(services, services.db, caller, row);
  const product = caller.brand.products.get(row.schemeCode);
  const isCurrent = product?.hash === row.configHash;
  if (isCurrent && !mayBePaired(caller.brand, product)) return { row, product };
  return withProposal(services, caller, row.proposalCode, async (moved) => moved);
}

export async function openProposal(
  services: Services,
  caller: Caller,
  code: string,
): Promise<OpenProposal> {
  return openProposalRow(services, caller, await findProposal(services.db, caller, code));
}
