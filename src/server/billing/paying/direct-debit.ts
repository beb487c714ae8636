import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { companyOf, contactOf, identityOf } from '#domain/purchase/policyholder.ts';
import type { MandateRequest } from '#providers/direct-debit/direct-debit-provider.ts';
import type { MandateFlow, MandateFlowRequest, PaymentMethod } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  accountsOf,
  attachMethod,
  findMethod,
  mandateFlows,
  ownAccount,
  payQuoteWith,
  presentMethod,
  quoteToPay,
  reviewMandate,
  saveMethod,
  type FlowRow,
  type MethodRow,
} from '#server/money/index.ts';
import {
  ApiProblem,
  brandOf,
  found,
  returnAddress,
  visitAt,
  type Services,
} from '#server/platform/index.ts';
import {
  listProposalRows,
  lockAnyProposal,
  openProposal,
  openProposalRow,
  type OpenProposal,
} from '#server/quotes/index.ts';
import { reviewAccount } from '../review.ts';
import {
  isOffered,
  readBilling,
  requireOffered,
  usableMethod,
  type BillingState,
} from '../state.ts';

/** The quote or the policy that a mandate is for. */
interface Insured {
  product: Product;
  state: ProposalState;
}

function payerOf({ user }: Caller, insured?: Insured): MandateRequest['customer'] {
  const email = user?.email ?? (insured && contactOf(insured.product, insured.state).email);
  const named = insured ? identityOf(insured.product, insured.state) : user;
  if (email)
    return {
      email,
      firstName: named?.firstName ?? undefined,
      lastName: named?.lastName ?? undefined,
      companyName: insured && companyOf(insured.product, insured.state),
    };
  throw new ApiProblem(
    409,
    'email-required',
    'Sign in, or name a proposal that has an e-mail address.',
  );
}

async function accountsToPay(
  services: Services,
  caller: Caller,
  { accountId, proposalCode }: MandateFlowRequest,
): Promise<BillingState[]> {
  const { db } = services;
  if (accountId) {
    const account = await ownAccount(db, caller.ownerId, accountId);
    const billing = await readBilling(services, db, caller, account);
    requireOffered(billing, 'BACS_DEBIT');
    return [billing];
  }
  const lacking: BillingState[] = [];
  for (const account of proposalCode ? [] : await accountsOf(db, caller.ownerId)) {
    const billing = await readBilling(services, db, caller, account);
    if (!usableMethod(billing) && isOffered(billing, 'BACS_DEBIT')) lacking.push(billing);
  }
  return lacking;
}

async function onlyQuote(services: Services, caller: Caller): Promise<OpenProposal | undefined> {
  const rows = caller.user ? await listProposalRows(services.db, caller, {}) : [];
  const [only, another] = rows.filter(({ state }) => !state.policy);
  return only && !another ? openProposalRow(services, caller, only) : undefined;
}

export async function startMandateFlow(
  services: Services,
  caller: Caller,
  request: MandateFlowRequest,
): Promise<MandateFlow> {
  const { db, providers } = services;
  const id = randomUUID();
  const successUrl = returnAddress(caller, 'successUrl', request.successUrl);
  const cancelUrl = returnAddress(caller, 'cancelUrl', request.cancelUrl ?? request.successUrl);
  successUrl.searchParams.set('redirectFlowId', id);
  const { proposalCode } = request;
  const named = proposalCode ? await openProposal(services, caller, proposalCode) : undefined;
  const accounts = await accountsToPay(services, caller, request);
  const accountIds = accounts.map(({ account }) => account.accountId);
  const term = accounts.length === 1 ? accounts[0]?.term : undefined;
  const ofPolicy = term && { product: term.product, state: term.version.state };
  const customer = payerOf(caller, named ? { ...named, state: named.row.state } : ofPolicy);
  const quote = accountIds.length > 0 ? undefined : (named ?? (await onlyQuote(services, caller)));
  await db.insert(mandateFlows).values({
    id,
    brand: caller.brand.id,
    ownerId: caller.ownerId,
    accountIds,
    ...(quote && quoteToPay(quote)),
    createdAt: caller.now,
  });
  const { requestId, url } = await providers.directDebit.requestMandate({
    reference: id,
    description: request.mandateDescription || caller.brand.settings.name,
    customer,
    successUrl: successUrl.href,
    cancelUrl: cancelUrl.href,
  });
  await db.update(mandateFlows).set({ requestId }).where(eq(mandateFlows.id, id));
  return { redirectFlowId: id, redirectUrl: url };
}

/** The browser's return proves nothing, so the provider is asked. The webhook does the same. */
async function recordMandate(services: Services, flow: FlowRow): Promise<MethodRow | undefined> {
  const { db, providers, clock } = services;
  const mandate = flow.requestId && (await providers.directDebit.readRequest(flow.requestId));
  if (!mandate) return undefined;
  const { status, ...details } = mandate;
  const method: MethodRow = {
    id: mandate.mandateId,
    brand: flow.brand,
    ownerId: flow.ownerId,
    type: 'BACS_DEBIT',
    status,
    details,
    customerId: null,
    createdAt: await clock.now(),
  };
  const visit = visitAt(brandOf(services, flow), method.createdAt);
  await db.transaction(async (tx) => {
    const thisFlow = eq(mandateFlows.id, flow.id);
    // A proposal is locked before its flows, as it is when it is deleted or moves into an account.
    if (flow.proposalCode) await lockAnyProposal(tx, flow.proposalCode);
    const [held] = await tx.select().from(mandateFlows).where(thisFlow).for('update');
    await saveMethod(tx, { ...method, ownerId: held?.ownerId ?? flow.ownerId });
    if (!held || status === 'CANCELLED') return;
    const { proposalCode, policyholder } = held;
    if (proposalCode && policyholder)
      await payQuoteWith(tx, { proposalCode, policyholder }, method);
    for (const accountId of held.accountIds) {
      await attachMethod(tx, visit, accountId, method.id);
      // At once, or the page that they come back to would still ask for the arrears.
      await reviewAccount(services, tx, visit, accountId);
    }
    await tx.update(mandateFlows).set({ accountIds: [], policyholder: null }).where(thisFlow);
  });
  if ((await findMethod(db, method.id))?.status !== status)
    await reviewMandate(services, method.id);
  return method;
}

export async function completeMandateFlow(
  services: Services,
  caller: Caller,
  flowId: string,
): Promise<PaymentMethod> {
  const [flow] = await services.db
    .select()
    .from(mandateFlows)
    .where(and(eq(mandateFlows.id, flowId), eq(mandateFlows.ownerId, caller.ownerId)));
  const method = await recordMandate(services, found(flow, 'flow'));
  if (method) return presentMethod(method);
  throw new ApiProblem(409, 'flow-incomplete', 'The Direct Debit has not been set up yet.');
}

export async function reviewMandateRequest(services: Services, requestId: string): Promise<void> {
  const [flow] = await services.db
    .select()
    .from(mandateFlows)
    .where(eq(mandateFlows.requestId, requestId));
  if (flow) await recordMandate(services, flow);
}
