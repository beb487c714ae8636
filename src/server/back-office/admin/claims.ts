import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import { formatsIn } from '#domain/language-formats.ts';
import { policyStatus } from '#domain/policy/policy.ts';
import { policyholderName } from '#domain/purchase/policyholder.ts';
import { claimTypesOf, describeClaimType } from '#domain/renewal/claim-types.ts';
import { daysBetween } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import type {
  Claim,
  ClaimCorrection,
  ClaimEvent,
  ClaimParams,
  ClaimWithdrawal,
  NewClaim,
} from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  found,
  invalidField,
  recordAudit,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import {
  claims,
  lockPolicy,
  policies,
  recordClaimEvent,
  type OpenPolicy,
} from '#server/policies/index.ts';
import { newReference } from '#server/quotes/index.ts';
import { reviseForClaim } from '#server/renewals/index.ts';

function requireCover({ policy, product }: OpenPolicy, caller: Caller, day: string): void {
  if (['PENDING', 'NTU', 'VOIDED'].includes(policyStatus(policy, caller.now))) {
    throw new ApiProblem(409, 'cover-not-started', 'Cover has not started on this policy.');
  }
  const { formats } = product.definition;
  const lastMoment = Number(policy.terminatedAt ?? policy.expiredAt) - 1;
  const first = dateAt(policy.inceptedAt, formats.timeZone);
  const last = dateAt(new Date(Math.min(lastMoment, Number(caller.now))), formats.timeZone);
  if (day >= first && day <= last) return;
  const days = { first: formatDate(first, formats), last: formatDate(last, formats) };
  throw invalidField(
    'occurredDate',
    'outsideCover',
    caller.translate('admin.claims.outside', days),
  );
}

/** The same day, or the same type within this many days, is probably one incident told twice. */
const nearDays = 7;

async function queryDuplicate(
  tx: Database,
  { policy, product }: OpenPolicy,
  caller: Caller,
  claim: NewClaim & Partial<ClaimParams>,
): Promise<void> {
  const others = await tx
    .select(getTableColumns(claims))
    .from(claims)
    .innerJoin(policies, eq(policies.policyId, claims.policyId))
    .where(and(eq(policies.accountId, policy.accountId), isNull(claims.withdrawnAt)));
  const twin = others.find(({ claimReference, claimType, occurredDate }) => {
    const apart = Math.abs(daysBetween(occurredDate, claim.occurredDate));
    return (
      claimReference !== claim.claimReference &&
      apart <= (claimType === claim.claimType ? nearDays : 0)
    );
  });
  if (!twin) return;
  const detail = caller.translate('customerFile.claims.duplicate', {
    reference: twin.claimReference,
    type: describeClaimType(product, twin.claimType, caller),
    date: formatDate(twin.occurredDate, formatsIn(product.definition.formats, caller.language)),
  });
  throw new ApiProblem(409, 'likely-duplicate', detail);
}

async function checkClaim(
  tx: Database,
  open: OpenPolicy,
  caller: Caller,
  claim: NewClaim & Partial<ClaimParams>,
): Promise<void> {
  const types = claimTypesOf(open.product);
  if (!types.includes(claim.claimType))
    throw invalidField('claimType', 'enum', `It must be one of ${types.join(', ')}.`);
  requireCover(open, caller, claim.occurredDate);
  if (!claim.isSeparate) await queryDuplicate(tx, open, caller, claim);
}

function inWords({ product }: OpenPolicy, caller: Caller, claim: NewClaim): object {
  const claimType = describeClaimType(product, claim.claimType, caller);
  return { claimType, occurredDate: claim.occurredDate };
}

export function recordClaimFor(
  services: Services,
  caller: Caller,
  policyId: string,
  reported: NewClaim,
): Promise<Claim> {
  return services.db.transaction(async (tx) => {
    const open = await lockPolicy(services, tx, caller, policyId);
    await checkClaim(tx, open, caller, reported);
    const claim: Claim = {
      claimReference: `CL-${newReference()}`,
      status: 'ACTIVE',
      insuredName: policyholderName(open.product, open.version.state),
      claimType: reported.claimType,
      occurredDate: reported.occurredDate,
    };
    await tx.insert(claims).values({ ...claim, policyId, createdAt: caller.now, reprices: true });
    await recordClaimEvent(tx, 'claim.recorded', open.policy, claim, caller.now);
    const after = { claimReference: claim.claimReference, ...inWords(open, caller, claim) };
    await recordAudit(tx, caller, { action: 'claimRecorded', subjectId: policyId, after });
    await reviseForClaim(services, tx, open.policy, caller.now);
    return claim;
  });
}

type ClaimRow = typeof claims.$inferSelect;

interface Amendment {
  values: Partial<ClaimRow>;
  event: ClaimEvent['type'];
  action: string;
  before: object;
  after: object;
}

/** Changes a claim that stands, unless `amend` finds nothing to do. The renewal follows. */
function amendClaim(
  services: Services,
  caller: Caller,
  { claimReference }: ClaimParams,
  amend: (claim: ClaimRow, open: OpenPolicy, tx: Database) => Promise<Amendment | undefined>,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    const isThisOne = and(eq(claims.claimReference, claimReference), isNull(claims.withdrawnAt));
    const read = async (): Promise<ClaimRow> =>
      found((await tx.select().from(claims).where(isThisOne))[0], 'claim');
    const open = await lockPolicy(services, tx, caller, (await read()).policyId);
    // Someone else may have changed it while we waited for the policy.
    const claim = await read();
    const amendment = await amend(claim, open, tx);
    if (!amendment) return;
    const { values, event, after, ...entry } = amendment;
    await tx.update(claims).set(values).where(isThisOne);
    await recordClaimEvent(tx, event, open.policy, { ...claim, ...values }, caller.now);
    const subjectId = open.policy.policyId;
    await recordAudit(tx, caller, { ...entry, subjectId, after: { claimReference, ...after } });
    await reviseForClaim(services, tx, open.policy, caller.now);
  });
}

export function settleClaim(
  services: Services,
  caller: Caller,
  params: ClaimParams,
): Promise<void> {
  return amendClaim(services, caller, params, async ({ status }) => {
    if (status === 'SETTLED') return undefined;
    const values = { status: 'SETTLED' } as const;
    return {
      values,
      event: 'claim.progressed',
      action: 'claimSettled',
      before: { status },
      after: values,
    };
  });
}

export function correctClaim(
  services: Services,
  caller: Caller,
  params: ClaimParams,
  correction: ClaimCorrection,
): Promise<void> {
  const { claimType, occurredDate, reason } = correction;
  return amendClaim(services, caller, params, async (claim, open, tx) => {
    if (claim.claimType === claimType && claim.occurredDate === occurredDate) {
      const message = caller.translate('customerFile.claims.unchanged');
      throw invalidField('claimType', 'unchanged', message);
    }
    await checkClaim(tx, open, caller, { ...correction, ...params });
    return {
      values: { claimType, occurredDate, correctedAt: caller.now },
      event: 'claim.corrected',
      action: 'claimCorrected',
      before: inWords(open, caller, claim),
      after: { ...inWords(open, caller, correction), reason },
    };
  });
}

export function withdrawClaim(
  services: Services,
  caller: Caller,
  params: ClaimParams,
  { reason }: ClaimWithdrawal,
): Promise<void> {
  return amendClaim(services, caller, params, async (claim, open) => ({
    values: { withdrawnAt: caller.now },
    event: 'claim.withdrawn',
    action: 'claimWithdrawn',
    before: inWords(open, caller, claim),
    after: { reason },
  }));
}
