import { randomUUID } from 'node:crypto';
import { voiceOf, type Product } from '#domain/product.ts';
import { applyChanges } from '#domain/proposal/apply-changes.ts';
import { viewProposal } from '#domain/proposal/proposal-view.ts';
import { newProposal, type ProposalState } from '#domain/proposal/proposal.ts';
import { describeRefusal } from '#domain/proposal/refusals.ts';
import type { Change, NewProposal, Proposal } from '#schemas/generated/api.ts';
import type { ProposalsQuery, ProposalUpdate } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import { ApiProblem, listErrors } from '../http/problem.ts';
import type { Services } from '../services.ts';
import { openRow, withProposal, type OpenProposal } from './open-proposal.ts';
import { deleteRow, insertRow, listRows, lockOwner, lockRow, updateRow } from './queries.ts';
import { newReference } from './reference.ts';
import type { ProposalRow } from './tables.ts';

export function present({ row, product }: OpenProposal, caller: Caller): Proposal {
  return {
    proposalCode: row.proposalCode,
    schemeCode: row.schemeCode,
    externalReference: row.externalReference,
    source: row.source ?? undefined,
    promoCode: row.promoCode ?? undefined,
    autoRenewalEnabled: row.autoRenewalEnabled,
    createdAt: row.createdAt.toISOString(),
    configHash: row.configHash,
    today: caller.today,
    ...viewProposal(product, row.state, caller),
  };
}

function changed(
  product: Product,
  state: ProposalState,
  update: ProposalUpdate,
  caller: Caller,
): ProposalState {
  const { ownerId: by, now, language, translate } = caller;
  const record = { by, at: now.toISOString(), language, configHash: product.hash };
  const result = applyChanges(product, state, update, caller, record);
  if ('state' in result) return result.state;
  const voice = voiceOf(product, translate, language);
  const errors = result.refusals.map((refusal) => describeRefusal(refusal, voice));
  throw errors.some(({ code }) => code === 'forbidden' || code === 'readOnly')
    ? new ApiProblem(403, 'forbidden-change', listErrors(errors), errors)
    : new ApiProblem(422, 'invalid-change', listErrors(errors), errors);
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
  const { schemeCode, data = {} } = request;
  const changes = Object.entries(data).map(([path, value]): Change => ({
    changeType: 'QUOTE_DISCLOSURE_CHANGE',
    update: { path, value },
  }));
  const row: ProposalRow = {
    proposalCode: randomUUID(),
    brand: caller.brand.id,
    ownerId: caller.ownerId,
    schemeCode,
    configHash: product.hash,
    externalReference: request.externalReference?.trim() || newReference(),
    source: request.source ?? null,
    promoCode: request.promoCode ?? null,
    autoRenewalEnabled: true,
    state: changed(product, newProposal, { changes }, caller),
    createdAt: caller.now,
    updatedAt: caller.now,
  };
  await db.transaction(async (tx) => {
    if (!caller.brand.settings.features.multiQuote) {
      await lockOwner(tx, caller);
      const existing = await listRows(tx, caller, { schemeCode });
      if (existing.length > 0) {
        throw new ApiProblem(409, 'quote-exists', 'There is already a quote for this scheme.');
      }
    }
    await insertRow(tx, row);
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

export async function updateProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
  update: ProposalUpdate,
): Promise<Proposal> {
  const saved = await withProposal(services, caller, proposalCode, async ({ row, product }, tx) => {
    const state = changed(product, row.state, update, caller);
    return { row: await updateRow(tx, row, { state, updatedAt: caller.now }), product };
  });
  return present(saved, caller);
}

export function deleteProposal(
  { db }: Services,
  caller: Caller,
  proposalCode: string,
): Promise<void> {
  return db.transaction(async (tx) => deleteRow(tx, await lockRow(tx, caller, proposalCode)));
}
