import type { BindRequest, PaymentMethodType } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import { collectAtCheckout } from '#server/billing/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { afterTryingReview, closeCardPages, latestAttempt } from '#server/money/index.ts';
import { ApiProblem, type Services } from '#server/platform/index.ts';
import { findProposal, withProposal } from '#server/quotes/index.ts';
import { auditPurchase, bind } from './bind.ts';
import { approvedPlan, requireAmountShown } from './plan.ts';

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
    requireAmountShown(request?.amount, amount);
    await closeCardPages(services, tx, proposalCode);
    const policy = await bind(services, tx, caller, proposal, {
      email,
      paymentMethodId: saved?.id,
    });
    await auditPurchase(tx, caller, policy);
    await collectAtCheckout(services, tx, caller, policy.accountId, amount);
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
  const code = latest.refusal ?? 'proposal-changed';
  const detail = `The proposal could no longer be bought when the payment arrived (${code}), so the payment is being refunded. ${problem.message}`;
  return new ApiProblem(409, 'payment-refunded', detail, [{ path: '', code, message: detail }]);
}

/** Finishes a purchase, by whichever method. Asking again changes nothing. */
export async function bindProposal(
  services: Services,
  caller: Caller,
  proposalCode: string,
  request: BindRequest,
): Promise<void> {
  await findProposal(services.db, caller, proposalCode);
  await afterTryingReview(services, proposalCode, () =>
    bindWithoutCard(services, caller, proposalCode, request),
  ).catch(async (error: unknown) => {
    // A request to be charged is a new try at buying, and no return from a card page.
    if (!(error instanceof ApiProblem) || request?.amount) throw error;
    throw await explainRefusal(services, proposalCode, error);
  });
}
