import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { contactOf, identityOf } from '#domain/purchase/policyholder.ts';
import type { MandateRequest } from '#providers/direct-debit/direct-debit-provider.ts';
import type { MandateFlow, MandateFlowRequest, PaymentMethod } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import { ApiProblem, found } from '../http/problem.ts';
import { returnAddress } from '../http/return-address.ts';
import { openProposal } from '../proposals/open-proposal.ts';
import type { Services } from '../services.ts';
import { findMethod, presentMethod, saveMethod } from './methods.ts';
import { mandateFlows, type FlowRow, type MethodRow } from './tables.ts';

async function payerOf(
  services: Services,
  caller: Caller,
  proposalCode?: string,
): Promise<MandateRequest['customer']> {
  const { user } = caller;
  const proposal = proposalCode ? await openProposal(services, caller, proposalCode) : undefined;
  const email = user?.email ?? (proposal && contactOf(proposal.product, proposal.row.state).email);
  const named = proposal ? identityOf(proposal.product, proposal.row.state) : user;
  if (email)
    return {
      email,
      firstName: named?.firstName ?? undefined,
      lastName: named?.lastName ?? undefined,
    };
  throw new ApiProblem(
    409,
    'email-required',
    'Sign in, or name a proposal that has an e-mail address.',
  );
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
  const customer = await payerOf(services, caller, request.proposalCode);
  await db
    .insert(mandateFlows)
    .values({ id, brand: caller.brand.id, ownerId: caller.ownerId, createdAt: caller.now });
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
async function recordMandate(
  { db, providers, clock }: Services,
  flow: FlowRow,
): Promise<MethodRow | undefined> {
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
  await saveMethod(db, method);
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

export async function reviewMandate({ db, providers }: Services, mandateId: string): Promise<void> {
  const method = await findMethod(db, mandateId);
  if (!method) return;
  const { status } = await providers.directDebit.readMandate(mandateId);
  await saveMethod(db, { ...method, status });
}
