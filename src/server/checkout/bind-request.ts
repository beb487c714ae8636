import type { BindRequest, PaymentMethodType } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import type { Caller } from '../auth/access.ts';
import { collectAtCheckout } from '../billing/settle.ts';
import { ApiProblem } from '../http/problem.ts';
import { withProposal } from '../proposals/open-proposal.ts';
import { findRow } from '../proposals/queries.ts';
import type { Services } from '../services.ts';
import { latestAttempt } from './attempts.ts';
import { bind } from './bind.ts';
import { reviewAttempts } from './card-pages.ts';
import { approvedPlan } from './plan.ts';
import { shelveAttempts } from './watch.ts';

const methodsByType: Record<PaymentMethodType, CheckoutMethod[]> = {
  CARD: ['CARD'],
  BACS_DEBIT: ['DIRECT_DEBIT', 'DUAL'],
};

function bindWithoutCard(
  services: Services,
  caller: Caller,
  proposalCode: string,
  request: BindRequest,
): Promise<void> {
  const { method, paymentMethodType } = request ?? {};
  const wanted = method || !paymentMethodType ? [method] : methodsByType[paymentMethodType];
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    if (proposal.row.state.policy) return;
    const {
      needsCard,
      email,
      saved,
      amountDue: amount,
    } = await approvedPlan(tx, proposal, caller, wanted);
    if (needsCard)
      throw new ApiProblem(402, 'payment-required', 'The card page has not been completed.');
    await shelveAttempts(services, tx, proposalCode);
    const { accountId } = await bind(services, tx, caller, proposal, {
      email,
      paymentMethodId: saved?.id,
    });
    await collectAtCheckout(services, tx, caller, accountId, amount);
  });
}

/** A browser that is back from paying deserves to hear that its money is coming back. */
async function explainRefusal(
  { db }: Services,
  proposalCode: string,
  problem: ApiProblem,
): Promise<ApiProblem> {
  const latest = await latestAttempt(db, proposalCode);
  if (latest?.status !== 'RETURNED' || !latest.request.charge) return problem;
  const detail = `The proposal changed before the payment arrived, so the payment is being refunded. ${problem.message}`;
  return new ApiProblem(409, 'payment-refunded', detail);
}

/** Finishes a purchase, by whichever method. Asking again changes nothing. */
export async function bindProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
  request: BindRequest,
): Promise<void> {
  await findRow(services.db, caller, proposalCode);
  await reviewAttempts(services, proposalCode);
  await bindWithoutCard(services, caller, proposalCode, request).catch(async (error: unknown) => {
    throw error instanceof ApiProblem ? await explainRefusal(services, proposalCode, error) : error;
  });
}
