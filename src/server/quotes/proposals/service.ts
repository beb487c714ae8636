import type { Product } from '#domain/product.ts';
import { applyChanges, type Edited } from '#domain/proposal/changes/apply-changes.ts';
import { readPassthrough } from '#domain/proposal/state/passthrough.ts';
import { claimPromotion, lapseIfDue } from '#domain/proposal/state/promotion.ts';
import { newProposal, type ProposalState } from '#domain/proposal/state/proposal.ts';
import { viewProposal } from '#domain/proposal/views/proposal-view.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { AutoRenewalChoice, Change, NewProposal, Proposal } from '#schemas/generated/api.ts';
import type { ProposalsQuery, ProposalUpdate } from '#schemas/generated/api.ts';
import { scheduleErasure } from '#server/back-office/privacy/retention.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import { auditProposal } from '#server/platform/audit/answers.ts';
import { recordAudit } from '#server/platform/audit/record.ts';
import type { Database } from '#server/platform/db/database.ts';
import { ApiProblem } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/services.ts';
import { readRenewalChoice } from '#server/renewals/choice.ts';
import { shelveAttempts } from '#server/sales/checkout/watch.ts';
import { handoverOfQuote } from '../upgrades/handover.ts';
import { refreshOffer, withdrawOffer } from '../upgrades/offer.ts';
import { markTakenUp } from '../upgrades/queries.ts';
import { answerRecord, refuse } from './changes.ts';
import { newRow } from './new-row.ts';
import { openRow, refuseIfRenewal, withProposal, type OpenProposal } from './open-proposal.ts';
import { requireOwner, requireOwnerToReaddress } from './owner-only.ts';
import { deleteRow, insertRow, listRows, lockOwner, lockRow, updateRow } from './queries.ts';
import { productIfSelfContained, saveUnlessChanged, type SeenRow } from './quick-save.ts';
import { newReference } from './reference.ts';
import { reviseRow } from './revise.ts';
import { revisionOf } from './revision.ts';
import type { ProposalRow } from './tables.ts';

export function present(
  { row, product, upsell, partner }: OpenProposal,
  caller: Caller,
  evaluation?: Evaluation,
): Proposal {
  return {
    proposalCode: row.proposalCode,
    schemeCode: row.schemeCode,
    externalReference: row.externalReference,
    source: row.source ?? undefined,
    promoCode: row.promoCode ?? undefined,
    autoRenewalEnabled: row.autoRenewalEnabled,
    createdAt: row.createdAt.toISOString(),
    configHash: row.configHash,
    revision: revisionOf(row),
    today: caller.today,
    handover: handoverOfQuote({ row, product, partner }, caller),
    upsellProposal: upsell && {
      ...present(upsell, caller),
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
  if ('refusals' in result) refuse(product, result.refusals, caller);
  const promotion = lapseIfDue(product.definition.settings, state.promotion, caller.today);
  return { ...result, state: { ...result.state, promotion } };
}

function firstState(product: Product, request: NewProposal, caller: Caller): ProposalState {
  const { kept, rest, refusals } = readPassthrough(product, request.data ?? {});
  if (refusals.length > 0) refuse(product, refusals, caller);
  const changes = Object.entries(rest).map(([path, value]): Change => ({
    changeType: 'QUOTE_DISCLOSURE_CHANGE',
    update: { path, value },
  }));
  const promotion = claimPromotion(request.promoCode, caller.today);
  return changed(product, { ...newProposal, ...kept, promotion }, { changes }, caller).state;
}

function productOnSale({ brand }: Caller, request: NewProposal): Product {
  const unknown = (path: string, message: string): ApiProblem =>
    new ApiProblem(422, 'unknown-product', `${path}: ${message}`, [
      { path, code: 'unknown', message },
    ]);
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
  const row: ProposalRow = {
    ...newRow(caller, product, firstState(product, request, caller)),
    externalReference: request.externalReference?.trim() || newReference(),
    source: request.source ?? null,
  };
  await db.transaction(async (tx) => {
    if (!caller.brand.settings.features.multiQuote) {
      await lockOwner(tx, caller);
      const existing = await listRows(tx, caller, { schemeCode });
      if (existing.some(({ state }) => !state.policy)) {
        throw new ApiProblem(409, 'quote-exists', 'There is already a quote for this scheme.');
      }
    }
    await insertRow(tx, row);
    await scheduleErasure(tx, caller.brand, [row]);
    await recordAudit(tx, caller, { action: 'quoteStarted', subjectId: row.proposalCode });
  });
  return present({ row, product }, caller);
}

export async function listProposals(
  services: Services,
  caller: Caller,
  query: ProposalsQuery,
): Promise<Proposal[]> {
  const rows = await listRows(services.db, caller, query);
  const opened = await Promise.all(rows.map((row) => openRow(services, caller, row)));
  return opened.map((proposal) => present(proposal, caller));
}

export function refuseIfBought({ state }: ProposalRow): void {
  if (state.policy) throw new ApiProblem(409, 'already-bought', 'This proposal is now a policy.');
}

export async function saveState(
  services: Services,
  tx: Database,
  proposal: OpenProposal,
  state: ProposalState,
  now: Date,
): Promise<OpenProposal> {
  const { row } = proposal;
  refuseIfBought(row);
  return { ...proposal, row: await reviseRow(services, tx, row, { state, updatedAt: now }) };
}

export async function updateProposal(
  services: Services,
  caller: Caller,
  seen: SeenRow,
  update: ProposalUpdate,
): Promise<Proposal> {
  const product = productIfSelfContained(caller, seen);
  if (product) {
    const { state, evaluation } = changed(product, seen.state, update, caller);
    await requireOwnerToReaddress(services.db, caller, { row: seen, product }, state);
    const reply = present({ row: { ...seen, state }, product }, caller, evaluation);
    if (await saveUnlessChanged(services.db, seen, state, caller.now)) return reply;
  }
  const { proposalCode } = seen;
  const saved = await withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { state } = changed(proposal.product, proposal.row.state, update, caller);
    await requireOwnerToReaddress(tx, caller, proposal, state);
    await auditProposal(tx, caller, proposal, state);
    await markTakenUp(tx, proposalCode);
    return refreshOffer(tx, caller, await saveState(services, tx, proposal, state, caller.now));
  });
  return present(saved, caller);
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
    return present({ ...proposal, row: await updateRow(tx, row, choice) }, caller);
  });
}

export function deleteProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    const row = await lockRow(tx, caller, proposalCode);
    refuseIfBought(row);
    refuseIfRenewal(row);
    await requireOwner(tx, caller, row);
    await shelveAttempts(services, tx, proposalCode);
    await withdrawOffer(tx, row);
    await deleteRow(tx, row);
  });
}
