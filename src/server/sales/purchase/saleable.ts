// Whether a proposal can be bought. It is asked before any payment, and again as one arrives.
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, type Database, type Visit } from '#server/platform/index.ts';
import { handoverOfQuote, refuseIfBought, type OpenProposal } from '#server/quotes/index.ts';
import { confirmBuyer } from './buyer.ts';
import { requireSteps } from './steps.ts';

export function isOnSale({ row, product }: OpenProposal, { brand }: Visit): boolean {
  const { disabled, checkout } = product.definition.settings;
  const chosen = row.state.paymentSchedule;
  const hasSchedule = row.state.rating?.schedules.some(({ type }) => (chosen ?? type) === type);
  return brand.products.has(row.schemeCode) && !disabled && !checkout.bindDisabled && !!hasSchedule;
}

/** Driveaway cover adds nothing where its upgrade already insures the same car from the first day. */
function isCoveredAlready(proposal: OpenProposal, visit: Visit): boolean {
  const { role, fit, from } = handoverOfQuote(proposal, visit) ?? {};
  return (
    role === 'UPGRADE' &&
    fit === 'OVERLAP' &&
    from === startDateOf(proposal.product, proposal.row.state)
  );
}

/** Gives the e-mail address that the policy will belong to. `tx` must hold the proposal. */
export async function requireSaleable(
  tx: Database,
  proposal: OpenProposal,
  buyer: Caller,
): Promise<string> {
  refuseIfBought(proposal.row);
  await requireSteps(tx, proposal, buyer, ['price']);
  if (!isOnSale(proposal, buyer))
    throw new ApiProblem(409, 'checkout-disabled', 'This cannot be bought at present.');
  await requireSteps(tx, proposal, buyer);
  if (isCoveredAlready(proposal, buyer))
    throw new ApiProblem(
      409,
      'already-covered',
      'Its upgrade already covers this vehicle on those days.',
    );
  return confirmBuyer(tx, proposal, buyer);
}
