import { effectiveDaysOf } from '#domain/adjustment/effective-date.ts';
import {
  asksStartDate,
  isExcessAdjustable,
  isInRenewalWindow,
  offeredSections,
} from '#domain/adjustment/management.ts';
import {
  canCancel,
  latestCancellationDay,
  otherReason,
  unpaidReason,
} from '#domain/policy/cancellation.ts';
import { isOngoing, policyStatus } from '#domain/policy/policy.ts';
import { timelineFrom } from '#domain/policy/timeline.ts';
import { wordsOf, type Product } from '#domain/product.ts';
import { evaluateDisclosure } from '#domain/proposal/state/proposal.ts';
import { viewQuote, type Reader } from '#domain/proposal/views/quote-view.ts';
import { autoRenewalOptions, isRenewalStopped, reviewTypeOf } from '#domain/renewal/review.ts';
import { claimsReason } from '#domain/renewal/corrected-claims.ts';
import { dateAt } from '#foundation/zone.ts';
import type {
  CancellationOptions,
  ManagementOptions,
  Policy,
  PolicyVersion,
} from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, type Database, type Visit } from '#server/platform/index.ts';
import { hasClaim } from './queries.ts';
import type { OpenPolicy } from './service.ts';
import { readStanding } from './standing.ts';
import type { VersionRow } from './tables.ts';
import { inForce, judgedVersions } from './timeline.ts';

/** The caller as the engine sees them on a policy. */
export function onPolicy<Who extends Reader>(
  who: Who,
  { policy, version, product }: OpenPolicy,
): Who {
  const boughtOn = dateAt(policy.createdAt, product.definition.formats.timeZone);
  return { ...who, pricedOn: version.state.pricedOn ?? boughtOn };
}

/** The feature is the brand's as it is today. All else is as the policy was sold. */
export function managementOf(
  open: OpenPolicy,
  caller: Caller,
): Omit<ManagementOptions, 'judgedOn'> | undefined {
  const { policy, version, product } = open;
  if (!caller.brand.settings.features.management || !isOngoing(policy, caller.now))
    return undefined;
  const evaluation = evaluateDisclosure(product, version.state.disclosure, onPolicy(caller, open));
  const words = wordsOf(product, caller.language);
  return {
    inRenewalWindow: !caller.viewer.admin && isInRenewalWindow(product, policy, caller.today),
    excessAdjustable: isExcessAdjustable(product, evaluation),
    sections: offeredSections(product, evaluation, caller.now >= policy.inceptedAt).map(
      (offered) => ({
        id: offered.id,
        section: offered.section,
        adjustmentType: asksStartDate(product, offered) ? 'SDA' : 'MTA',
        validationProfile: offered.validationProfile,
        title: words.forms[offered.section]?.title ?? offered.id,
        summary: '',
        ...words.product.management?.[offered.id],
      }),
    ),
  };
}

function reasonText(product: Product, language: string, code: string): string {
  return wordsOf(product, language).product.cancellationReasons?.[code] ?? code;
}

export function reasonsOffered(product: Product, language: string): CancellationOptions['reasons'] {
  const codes = new Set([...product.definition.settings.cancellation.reasons, otherReason]);
  return [...codes].map((code) => ({ code, text: reasonText(product, language, code) }));
}

/** A reason as it is stored, with any words of the customer's own. */
export function reasonInWords(product: Product, caller: Visit, reason: string): string {
  if (reason === unpaidReason) return caller.translate('statements.unpaid');
  if (reason === claimsReason) return caller.translate('statements.claimsCorrected');
  const [code = '', ...own] = reason.split('|');
  return [reasonText(product, caller.language, code), own.join('|')].filter(Boolean).join(': ');
}

export async function cancellationOf(
  db: Database,
  { policy, product }: OpenPolicy,
  caller: Caller,
): Promise<CancellationOptions | undefined> {
  const { settings, formats } = product.definition;
  const { cancellation } = settings;
  const moment = { now: caller.now, timeZone: formats.timeZone };
  if (!canCancel(cancellation, policy, moment)) return undefined;
  const isStandard = cancellation.rule === 'Standard';
  return {
    rule: cancellation.rule,
    latestDate: isStandard ? latestCancellationDay(cancellation, policy, moment) : undefined,
    blockedByClaim: !isStandard && (await hasClaim(db, policy.policyId)),
    reasons: cancellation.reasons.length > 0 ? reasonsOffered(product, caller.language) : [],
  };
}

export function presentVersion(
  product: Product,
  { number, effectiveAt, state }: Pick<VersionRow, 'number' | 'effectiveAt' | 'state'>,
  caller: Caller,
): PolicyVersion {
  return {
    number,
    startedAt: effectiveAt.toISOString(),
    quote: viewQuote(product, state, caller, new Set()),
  };
}

/** The options that depend on the policy's other versions. */
async function overTime(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
): Promise<Pick<ManagementOptions, 'dating' | 'judgedOn'>> {
  const { policy, product } = open;
  const versions = await judgedVersions(db, open, onPolicy(caller, open));
  const { pricedOn, joinedOn } = found(timelineFrom(versions, caller.now)[0], 'version').tenure;
  const judgedOn = { pricedOn, joinedOn };
  if (!caller.admin) return { judgedOn };
  const timeline = versions.map((version) => presentVersion(product, version, caller));
  return { judgedOn, dating: { days: effectiveDaysOf(product.definition, policy), timeline } };
}

export async function presentPolicy(
  db: Database,
  latest: OpenPolicy,
  caller: Caller,
): Promise<Policy> {
  const open = await inForce(db, latest, caller.now);
  const management = managementOf(open, caller);
  const { policy, version, product } = open;
  const { settings } = product.definition;
  return {
    policyId: policy.policyId,
    policyNumber: policy.policyNumber,
    schemeCode: policy.schemeCode,
    kind: settings.kind,
    configHash: policy.configHash,
    today: caller.today,
    reviewType: reviewTypeOf(product),
    renewalCycle: policy.renewalCycle,
    sourcePolicy: policy.sourcePolicyId ? { policyId: policy.sourcePolicyId } : undefined,
    sourceProposal: { proposalCode: policy.proposalCode },
    autoRenewalOptions: autoRenewalOptions(product),
    policyDetail: {
      policyStatus: policyStatus(policy, caller.now),
      createdAt: policy.createdAt.toISOString(),
      inceptedAt: policy.inceptedAt.toISOString(),
      firstInceptedAt: (policy.firstInceptedAt ?? policy.inceptedAt).toISOString(),
      expiredAt: policy.expiredAt.toISOString(),
      terminatedAt: policy.terminatedAt?.toISOString(),
      renewalStopped: isRenewalStopped(product, policy, caller.now),
      autoRenewalEnabled: policy.autoRenewalEnabled,
    },
    standing: await readStanding(db, caller, latest),
    currentPolicyVersion: presentVersion(product, version, caller),
    management: management && { ...management, ...(await overTime(db, open, caller)) },
    cancellation: await cancellationOf(db, open, caller),
  };
}
