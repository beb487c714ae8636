// Makes a policy's renewal proposal, and keeps it in step with the policy. `tx` must hold the policy.
import type { Product } from '#domain/product.ts';
import type { AnswerRecord, ProposalState } from '#domain/proposal/state/proposal.ts';
import { followBasis } from '#domain/renewal/corrected-claims.ts';
import { nextTerm, priceRenewal, renewalAuthor } from '#domain/renewal/next-term.ts';
import { discountAfter, yearsEarned } from '#domain/renewal/no-claims.ts';
import { renewalDay, reviewTypeOf } from '#domain/renewal/review.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import {
  found,
  setDeadline,
  visitAt,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import type { OpenPolicy, PolicyRow } from '#server/policies/index.ts';
import {
  creditOf,
  followReferral,
  insertProposal,
  newProposalRow,
  updateProposalRow,
  withdrawReferral,
} from '#server/quotes/index.ts';
import { inOwnLanguage } from './mail.ts';
import { sendNotice } from './notice.ts';
import {
  claimsToCount,
  findRenewal,
  lockTerm,
  nextTermId,
  updateRenewal,
  type OpenRenewal,
} from './queries.ts';
import { renewals, type RenewalRow } from './tables.ts';

/** The deadline at which a term that has renewed hands its claims on again. */
export const claimsChanged = 'claims-changed';

interface Worked {
  worked: Pick<RenewalRow, 'basis' | 'noClaims'>;
  record: AnswerRecord;
}

/** The renewal as the policy alone makes it. */
export async function workOut(
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
  { product, pricedOn }: { product: Product; pricedOn: LocalDate },
): Promise<Worked> {
  const { policy, version, product: sold } = open;
  const { state } = version;
  const claims = await claimsToCount(tx, policy);
  const earned = yearsEarned(sold.definition.settings.policyTerm, policy.renewalCycle);
  const noClaims = discountAfter(sold, state, claims, earned);
  const ending = { product: sold, state, claims, noClaims, start: renewalDay(sold, policy) };
  const record = {
    by: renewalAuthor,
    at: visit.now.toISOString(),
    language: (await inOwnLanguage(tx, visit, open)).language,
    configHash: product.hash,
  };
  const basis = nextTerm(product, ending, pricedOn, record);
  return { worked: { basis, noClaims: noClaims ?? null }, record };
}

export const offeredOn = ({ pricedOn }: ProposalState): LocalDate => found(pricedOn, 'price');

/** Gives nothing when the policy, or its scheme as it is today, does not renew. */
export async function offerRenewal(
  services: Services,
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
  pricedOn: LocalDate,
): Promise<OpenRenewal | undefined> {
  const { policyId, userId, schemeCode, terminatedAt } = open.policy;
  if (terminatedAt) return undefined;
  const made = await findRenewal(services, tx, visit, policyId);
  if (made) return made;
  const product = visit.brand.products.get(schemeCode);
  if (!product || [product, open.product].some((each) => reviewTypeOf(each) === 'NEVER'))
    return undefined;

  const { worked } = await workOut(tx, visit, open, { product, pricedOn });
  const renewal = { ...worked, policyId, noticed: null, checkIds: {} };
  const owner = { ...visit, ownerId: userId };
  const row = {
    ...newProposalRow(owner, product, renewal.basis),
    ...(await creditOf(tx, open.policy.proposalCode)),
    sourcePolicyId: policyId,
  };
  await insertProposal(tx, row);
  await tx.insert(renewals).values(renewal);
  await sendNotice(services, tx, visit, open, { row, product, renewal });
  return { row, product, renewal };
}

/** Re-rates the renewal, if there is one, after a change to the policy or a claim on it. */
export async function reviseRenewal(
  services: Services,
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
): Promise<void> {
  const { policyId, terminatedAt, expiredAt } = open.policy;
  const next = await findRenewal(services, tx, visit, policyId);
  if (next && terminatedAt) await withdrawReferral(tx, next.row, visit.now);
  if (!next || terminatedAt || visit.now >= expiredAt) return;
  const { product } = next;
  const pricedOn = offeredOn(next.row.state);
  const { worked, record } = await workOut(tx, visit, open, { product, pricedOn });
  const sides = { was: next.renewal.basis, now: worked.basis, edited: next.row.state };
  const state = priceRenewal(product, followBasis(product, sides, record), pricedOn);
  const row = await followReferral(
    tx,
    await updateProposalRow(tx, next.row, { state, updatedAt: visit.now }),
  );
  const renewal = await updateRenewal(tx, next.renewal, worked);
  await sendNotice(services, tx, visit, open, { row, product, renewal });
}

/** Whatever has followed the claim's term is priced again: the next term, or the renewal on offer. */
export async function reviseForClaim(
  services: Services,
  tx: Database,
  { brand: brandId, policyId }: Pick<PolicyRow, 'brand' | 'policyId'>,
  now: Date,
): Promise<void> {
  const brand = services.brands.all.find(({ id }) => id === brandId);
  if (!brand) return;
  const open = await lockTerm(services, tx, { brand }, policyId);
  // As a deadline, it comes after the end of the term, however late the server is with that.
  if (now >= open.policy.expiredAt)
    await setDeadline(
      tx,
      { kind: claimsChanged },
      { brand: brandId, subjectId: policyId, dueAt: now },
    );
  const later = await nextTermId(tx, policyId);
  if (later) await reviseForClaim(services, tx, { brand: brandId, policyId: later }, now);
  else await reviseRenewal(services, tx, visitAt(brand, now), open);
}
