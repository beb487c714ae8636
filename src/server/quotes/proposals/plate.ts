// The register is asked before a save, on a trial of its changes, so that no lock is held meanwhile.
import type { FastifyRequest } from 'fastify';
import type { Product } from '#domain/product.ts';
import { editState } from '#domain/proposal/changes/apply-changes.ts';
import type { ProposalUpdate } from '#schemas/generated/api.ts';
import { carToCheck, checkPlate } from '#server/catalogue/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { countAgainst, type Services } from '#server/platform/index.ts';
import { answerRecord } from './changes.ts';
import { openProposal, openProposalRow } from './open-proposal.ts';
import { findProposal, type Outline } from './queries.ts';
import { revisionOf } from './revision.ts';

function touchesCar(
  { definition }: Product,
  { changes = [], plateOverride }: ProposalUpdate,
): boolean {
  const { registration, vehicle } = definition.settings.roles;
  const names = [registration, vehicle].map((role) => role.split('.')[0]);
  return (
    plateOverride !== undefined ||
    changes.some(({ update }) => names.includes(update?.path.split('.')[0]))
  );
}

/** For a quote or a renewal. `spend` counts the lookup against the caller's rate. */
export async function checkPlateOfSave(
  services: Services,
  caller: Caller,
  { proposalCode, schemeCode, configHash }: Outline,
  update: ProposalUpdate,
  spend: () => Promise<void>,
): Promise<void> {
  const latest = caller.brand.products.get(schemeCode);
  if (latest?.hash === configHash && !touchesCar(latest, update)) return;
  const seen = await findProposal(services.db, caller, proposalCode);
  if (seen.state.policy) return;
  const { row, product } = await openProposalRow(services, caller, seen);
  const situation = { ...caller, pricedOn: row.sourcePolicyId ? row.state.pricedOn : undefined };
  const trial = editState(product, row.state, update, situation, answerRecord(caller, product));
  // The save itself reports these.
  if ('refusals' in trial) return;

  const car = carToCheck(product, trial.state, row.state);
  if (!car) return;
  await spend();
  await checkPlate(services, caller, product, car, row.sourcePolicyId ? 'policy' : 'quote');
}

/** Before a sale, for a pair that no save compared: one from a back-book, an upgrade or an outage. */
export async function checkPlateOfSale(
  services: Services,
  request: FastifyRequest<{ Params: { proposalCode: string } }>,
): Promise<void> {
  const { caller, params } = request;
  const { row, product } = await openProposal(services, caller, params.proposalCode);
  if (row.terms?.plateCompared && row.terms.revision === revisionOf(row)) return;
  const car = carToCheck(product, row.state);
  if (!car || row.sourcePolicyId || row.state.policy) return;
  await countAgainst(services, request, 'registrations');
  await checkPlate(services, caller, product, car, 'quote');
}
