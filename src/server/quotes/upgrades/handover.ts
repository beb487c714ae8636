// Driveaway cover and its upgrade are two policies, and each is shown how it meets the other.
import { fitOf, type CoverDays } from '#domain/policy/handover.ts';
import { isOngoing, type PolicyLife } from '#domain/policy/policy.ts';
import type { Product } from '#domain/product.ts';
import { textFor } from '#domain/proposal/state/disclosure.ts';
import { startDateOf, type ProposalState } from '#domain/proposal/state/proposal.ts';
import { termEnd } from '#domain/term.ts';
import { isLocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Handover } from '#schemas/generated/api.ts';
import type { BoughtPolicy, Database, Hooks, ServedBrand, Visit } from '#server/platform/index.ts';
import type { ProposalRow } from '../proposals/tables.ts';
import { findLink, findLinkTo } from './queries.ts';

/** The other of the two, once it has been bought. */
export interface Partner {
  role: Handover['role'];
  policy: BoughtPolicy;
  registration?: string;
}

type At = Pick<Visit, 'brand' | 'now'>;

type Sold = Pick<ProposalRow, 'proposalCode' | 'schemeCode'>;

export function neverRan({ ending }: PolicyLife): boolean {
  return ending === 'NTU' || ending === 'VOIDED';
}

export function coverDaysOf(policy: PolicyLife, { brand }: At): CoverDays {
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

function registrationIn(
  { definition }: Product,
  { disclosure }: ProposalState,
): string | undefined {
  return textFor(disclosure, definition.settings.roles.registration);
}

export async function partnerOf(
  db: Database,
  at: At,
  sold: Sold,
  policyBoughtFrom: Hooks['policyBoughtFrom'],
): Promise<Partner | undefined> {
  const isDriveaway = ({ schemeCode }: Pick<Sold, 'schemeCode'>): boolean =>
    at.brand.products.get(schemeCode)?.definition.settings.kind === 'DRIVEAWAY';
  const role = isDriveaway(sold) ? 'UPGRADE' : 'DRIVEAWAY';
  const code =
    role === 'UPGRADE'
      ? (await findLink(db, sold.proposalCode))?.offerCode
      : (await findLinkTo(db, sold.proposalCode))?.proposalCode;
  const policy = code && (await policyBoughtFrom(db, code));
  if (!policy) return undefined;
  const counts =
    role === 'UPGRADE' ? isOngoing(policy, at.now) : isDriveaway(policy) && !neverRan(policy);
  const product = at.brand.products.get(policy.schemeCode);
  const registration = product && registrationIn(product, policy.latest);
  return counts ? { role, policy, registration } : undefined;
}

/** `days` is undefined for cover that is cancelled back to its start. */
export function handoverTo(
  { role, policy, registration }: Partner,
  { product, state, days }: { product: Product; state: ProposalState; days?: CoverDays },
  at: At,
): Handover | undefined {
  const { policyId, policyNumber, schemeCode } = policy;
  const other = coverDaysOf(policy, at);
  const named = { role, policyId, policyNumber, schemeCode, from: other.from, days: 0 };
  if (!days) return role === 'UPGRADE' ? { ...named, fit: 'ALONE' } : undefined;
  if ((registrationIn(product, state) ?? registration) !== registration)
    return { ...named, fit: 'OTHER_CAR' };
  return { ...named, ...(role === 'UPGRADE' ? fitOf(days, other) : fitOf(other, days)) };
}

export function handoverOfQuote(
  { row, product, partner }: { row: ProposalRow; product: Product; partner?: Partner },
  at: At,
): Handover | undefined {
  const from = startDateOf(product, row.state) ?? '';
  if (!partner || !isLocalDate(from)) return undefined;
  const until = termEnd(from, product.definition.settings.policyTerm);
  return handoverTo(partner, { product, state: row.state, days: { from, until } }, at);
}
