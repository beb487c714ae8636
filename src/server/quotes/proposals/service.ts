import type { Product } from '#domain/product.ts';
import { applyChanges, type Edited } from '#domain/proposal/changes/apply-changes.ts';
import { readPassthrough } from '#domain/proposal/state/passthrough.ts';
import { claimPromotion, lapseIfDue } from '#domain/proposal/state/promotion.ts';
import {
  evaluateDisclosure,
  newProposal,
  type ProposalState,
} from '#domain/proposal/state/proposal.ts';
import { viewProposal } from '#domain/proposal/views/proposal-view.ts';
import { quoteReferralStatus } from '#domain/referral/referral.ts';
import type { AutoRenewalChoice, Change, NewProposal, Proposal } from '#schemas/generated/api.ts';
import type { ProposalsQuery, ProposalUpdate } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, recordAudit, type Database, type Services } from '#server/platform/index.ts';
import { requireOwnFiles } from '../files/service.ts';
import { startProgress, trackProgress } from '../progress/track.ts';
import { handoverOfQuote } from '../upgrades/handover.ts';
import { refreshOffer, withdrawOffer } from '../upgrades/offer.ts';
import { markTakenUp } from '../upgrades/queries.ts';
import { auditProposal } from './audit.ts';
import {
  answerRecord,
  readRenewalChoice,
  refuseChanges,
  requireOwner,
  requireOwnerToReaddress,
} from './changes.ts';
import { newProposalRow } from './new-row.ts';
import {
  openProposalRow,
  refuseIfRenewal,
  withProposal,
  type OpenProposal,
} from './open-proposal.ts';
import {
  deleteProposalRow,
  listProposalRows,
  lockOwner,
  lockProposal,
  updateProposalRow,
} from './queries.ts';
import { newReference } from './reference.ts';
import { insertQuotes } from './retention.ts';
import { reviseProposal } from './revise.ts';
import { revisionOf } from './revision.ts';
import type { ProposalRow } from './tables.ts';

export function presentProposal(
  { row, product, upsell, partner, evaluation }: OpenProposal,
  caller: Caller,
): Proposal {
  return {
    proposalCode: row.proposalCode,
    schemeCode: row.schemeCode,
    externalReference: row.externalReference,
    source: row.source ?? undefined,
    partner: row.partner ?? undefined,
    promoCode: row.promoCode ?? undefined,
    autoRenewalEnabled: row.autoRenewalEnabled,
    createdAt: row.createdAt.toISOString(),
    configHash: row.configHash,
    revision: revisionOf(row),
    today: caller.today,
    referral: quoteReferralStatus(product, row.referral, row.state, caller.today),
    handover: handoverOfQuote({ row, product, partner }, caller),
    upsellProposal: upsell && {
      ...presentProposal(upsell, caller),
      sourceProposal: { proposalCode: row.proposalCode },
    },
    ...viewProposal(product, row.state, caller, evaluation),
  };
}

function changed(
  product: Product,
  state: ProposalState,
  update: ProposalUpdate,
  caller: Caller,
): Edited {
  const result = applyChanges(product, state, update, caller, answerRecord(caller, product));
  if ('refusals' in result) refuseChanges(product, result.refusals, caller);
  const promotion = lapseIfDue(product.definition.settings, state.promotion, caller.today);
  return { ...result, state: { ...result.state, promotion } };
}

/** Staff do not type a caller's name twice. One that this product would refuse is left to be asked. */
function withCallersName(product: Product, caller: Caller): ProposalState {
  const { admin, user } = caller;
  if (!admin || !user) return newProposal;
  const changes = (['firstName', 'lastName'] as const).flatMap((role): Change[] => {
    const update = { path: product.definition.settings.roles[role], value: user[role] };
    return update.value ? [{ changeType: 'PROFILE_DISCLOSURE_CHANGE', update }] : [];
  });
  const result = applyChanges(
    product,
    newProposal,
    { changes },
    caller,
    answerRecord(caller, product),
  );
  return 'refusals' in result ? newProposal : result.state;
}

function firstState(product: Product, request: NewProposal, caller: Caller): ProposalState {
  const { kept, rest, refusals } = readPassthrough(product, request.data ?? {});
  if (refusals.length > 0) refuseChanges(product, refusals, caller);
  const changes = Object.entries(rest).map(([path, value]): Change => ({
    changeType: 'QUOTE_DISCLOSURE_CHANGE',
    update: { path, value },
  }));
  const promotion = claimPromotion(request.promoCode, caller.today);
  return changed(
    product,
    { ...withCallersName(product, caller), ...kept, promotion },
    { changes },
    caller,
  ).state;
}

export function productOnSale({ brand }: Caller, request: NewProposal): Product {
  const unknown = (path: string, message: string): ApiProblem =>
    new ApiProblem(422, 'unknown-product', [{ path, code: 'unknown', message }]);
  if ((request.brand ?? brand.id) !== brand.id) throw unknown('brand', `This host is ${brand.id}.`);
  const product = brand.products.get(request.schemeCode);
  if (!product)
    throw unknown('schemeCode', `It must be one of ${[...brand.products.keys()].join(', ')}.`);
  if (!product.definition.settings.disabled) return product;
  throw new ApiProblem(409, 'scheme-disabled', 'This scheme is not taking new quotes.');
}

export async function createProposal(
  { db }: Services,
  caller: Caller,
  request: NewProposal,
): Promise<Proposal> {
  const product = productOnSale(caller, request);
  const { schemeCode } = request;
  const blank: ProposalRow = {
    ...newProposalRow(caller, product, firstState(product, request, caller)),
    externalReference: request.externalReference?.trim() || newReference(),
    source: request.source ?? null,
  };
  const evaluation = evaluateDisclosure(product, blank.state.disclosure, caller);
  const row = { ...blank, ...startProgress(product, blank, caller, { evaluation }) };
  await db.transaction(async (tx) => {
    if (!caller.brand.settings.features.multiQuote) {
      await lockOwner(tx, caller);
      const existing = await listProposalRows(tx, caller, { schemeCode });
      if (existing.some(({ state }) => !state.policy)) {
        throw new ApiProblem(409, 'quote-exists', 'There is already a quote for this scheme.');
      }
    }
    await requireOwnFiles(tx, { ...row, product, states: [] }, caller, row.state);
    await insertQuotes(tx, caller.brand, [row]);
    await recordAudit(tx, caller, { action: 'quoteStarted', subjectId: row.proposalCode });
  });
  return presentProposal({ row, product, evaluation }, caller);
}

export async function listProposals(
  services: Services,
  caller: Caller,
  query: ProposalsQuery,
): Promise<Proposal[]> {
  const rows = await listProposalRows(services.db, caller, query);
  const opened = await Promise.all(rows.map((row) => openProposalRow(services, caller, row)));
  return opened.map((proposal) => presentProposal(proposal, caller));
}

export function refuseIfBought({ state }: Pick<ProposalRow, 'state'>): void {
  if (state.policy) throw new ApiProblem(409, 'already-bought', 'This proposal is now a policy.');
}

export async function saveState(
  services: Services,
  tx: Database,
  proposal: OpenProposal,
  state: ProposalState,
  caller: Caller,
  evaluation = evaluateDisclosure(proposal.product, state.disclosure, caller),
): Promise<OpenProposal> {
  const { row, product } = proposal;
  refuseIfBought(row);
  const progress = trackProgress(product, { ...row, state }, caller, evaluation);
  const values = { state, updatedAt: caller.now, ...progress };
  return { ...proposal, row: await reviseProposal(services, tx, row, values), evaluation };
}

export async function updateProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
  update: ProposalUpdate,
): Promise<Proposal> {
  const saved = await withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { product, row } = proposal;
    const { state, evaluation } = changed(product, row.state, update, caller);
    await requireOwnFiles(tx, { proposalCode, product, states: [row.state] }, caller, state);
    await requireOwnerToReaddress(tx, caller, proposal, state);
    await auditProposal(tx, caller, proposal, state, update);
    if (proposal.isOffer) await markTakenUp(tx, proposalCode);
    const stored = await saveState(services, tx, proposal, state, caller, evaluation);
    return refreshOffer(tx, caller, stored);
  });
  return presentProposal(saved, caller);
}

export function chooseAutoRenewal(
  services: Services,
  caller: Caller,
  proposalCode: string,
  wanted: AutoRenewalChoice,
): Promise<Proposal> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { row, product } = proposal;
    refuseIfBought(row);
    const choice = readRenewalChoice(product, wanted);
    await recordAudit(tx, caller, {
      action: wanted.enabled ? 'renewalTurnedOn' : 'renewalTurnedOff',
      subjectId: proposalCode,
      before: { autoRenewalEnabled: row.autoRenewalEnabled, optOutReason: row.optOutReason },
      after: choice,
    });
    return presentProposal({ ...proposal, row: await updateProposalRow(tx, row, choice) }, caller);
  });
}

export function deleteProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    const row = await lockProposal(tx, caller, proposalCode);
    refuseIfBought(row);
    refuseIfRenewal(row);
    await requireOwner(tx, caller, row);
    await services.hooks.proposalRevised(services, tx, proposalCode);
    await withdrawOffer(tx, row);
    await deleteProposalRow(tx, row);
    const before = { reference: row.externalReference };
    await recordAudit(tx, caller, { action: 'quoteDeleted', subjectId: proposalCode, before });
  });
}
