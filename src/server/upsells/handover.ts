// Driveaway cover and its upgrade are two policies, and each is shown how it meets the other.
import { fitOf, type CoverDays } from '#domain/policy/handover.ts';
import { isOngoing, type PolicyLife } from '#domain/policy/policy.ts';
import type { Product } from '#domain/product.ts';
import { startDateOf } from '#domain/proposal/proposal.ts';
import { termEnd } from '#domain/term.ts';
import { isLocalDate } from '#renderer/engine/calendar.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import type { Handover } from '#schemas/generated/api.ts';
import type { ServedBrand } from '../brands/brands.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import type { PolicyRow } from '../policies/tables.ts';
import type { OpenProposal } from '../proposals/open-proposal.ts';
import { findLink, findLinkTo, policyFrom } from './queries.ts';

/** The other of the two, once it has been bought. */
export interface Partner {
  role: Handover['role'];
  policy: PolicyRow;
}

type Sold = Pick<PolicyRow, 'proposalCode' | 'schemeCode'>;

export function neverRan({ ending }: PolicyLife): boolean {
  return ending === 'NTU' || ending === 'VOIDED';
}

export function coverDaysOf(policy: PolicyLife, { brand }: Visit): CoverDays {
  const { timeZone } = brand.settings.formats;
  return {
    from: dateAt(policy.inceptedAt, timeZone),
    until: dateAt(policy.terminatedAt ?? policy.expiredAt, timeZone),
  };
}

/** Whether the scheme has an upgrade, or is one. */
export function mayBePaired({ products }: ServedBrand, { definition }: Product): boolean {
  const upsells = [...products.values()].map((each) => each.definition.settings.upsell);
  return Boolean(definition.settings.upsell) || upsells.includes(definition.schemeCode);
}

/** The upgrade that was bought with a quote or policy, unless it has been cancelled. */
export async function upgradeOf(
  db: Database,
  { proposalCode }: Sold,
): Promise<PolicyRow | undefined> {
  const link = await findLink(db, proposalCode);
  const upgrade = link && (await policyFrom(db, link.offerCode));
  return upgrade?.terminatedAt ? undefined : upgrade;
}

export async function partnerOf(
  db: Database,
  { brand, now }: Visit,
  sold: Sold,
): Promise<Partner | undefined> {
  const isDriveaway = ({ schemeCode }: Sold): boolean =>
    brand.products.get(schemeCode)?.definition.settings.kind === 'DRIVEAWAY';
  if (isDriveaway(sold)) {
    const policy = await upgradeOf(db, sold);
    return policy && isOngoing(policy, now) ? { role: 'UPGRADE', policy } : undefined;
  }
  const link = await findLinkTo(db, sold.proposalCode);
  const policy = link && (await policyFrom(db, link.proposalCode));
  return policy && isDriveaway(policy) && !neverRan(policy)
    ? { role: 'DRIVEAWAY', policy }
    : undefined;
}

/** `own` is undefined for cover that is cancelled back to its start. Nothing once both dates are past. */
export function handoverTo(
  { role, policy }: Partner,
  own: CoverDays | undefined,
  visit: Visit,
): Handover | undefined {
  const { policyId, policyNumber, schemeCode } = policy;
  const other = coverDaysOf(policy, visit);
  const named = { role, policyId, policyNumber, schemeCode };
  if (!own)
    return role === 'UPGRADE' ? { ...named, fit: 'ALONE', from: other.from, days: 0 } : undefined;
  const [driveaway, upgrade] = role === 'UPGRADE' ? [own, other] : [other, own];
  if (driveaway.until < visit.today && upgrade.from < visit.today) return undefined;
  return { ...named, ...fitOf(driveaway, upgrade) };
}

export function handoverOfQuote(
  { row, product }: OpenProposal,
  partner: Partner,
  visit: Visit,
): Handover | undefined {
  const from = startDateOf(product, row.state) ?? '';
  if (!isLocalDate(from)) return undefined;
  const until = termEnd(from, product.definition.settings.policyTerm);
  return handoverTo(partner, { from, until }, visit);
}

export async function handoverOfPolicy(
  db: Database,
  policy: PolicyRow,
  visit: Visit,
): Promise<Handover | undefined> {
  const partner = await partnerOf(db, visit, policy);
  const own = neverRan(policy) ? undefined : coverDaysOf(policy, visit);
  return partner && handoverTo(partner, own, visit);
}
