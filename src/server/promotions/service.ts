import { activates, lapseIfDue, standingOf } from '#domain/proposal/promotion.ts';
import type { PromotionParams, Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import { ApiProblem, listErrors, notFound } from '../http/problem.ts';
import { requireAllowances, spendAllowances } from '../limits/allowances.ts';
import { withProposal } from '../proposals/open-proposal.ts';
import { present, saveState } from '../proposals/service.ts';
import type { Services } from '../services.ts';
import { refreshOffer } from '../upsells/offer.ts';

const wrongCodesPerHour = 20;

function refusal({ translate }: Caller, code: string): ApiProblem {
  const errors = [{ path: 'promotionActivationCode', code, message: translate(`changes.${code}`) }];
  return new ApiProblem(422, 'invalid-change', listErrors(errors), errors);
}

/** `client` is the caller's network, since a new session or quote costs nothing. */
export async function activatePromotion(
  services: Services,
  caller: Caller,
  { proposalCode, promoId }: PromotionParams,
  activationCode: string,
  client: string,
): Promise<Proposal> {
  const guesses = [{ subject: ['activation-code', client], perHour: wrongCodesPerHour }];
  const result = await withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { state } = proposal.row;
    const { settings } = proposal.product.definition;
    const claim = lapseIfDue(settings, state.promotion, caller.today);
    const { status, promotion } = standingOf(settings, claim);
    if (!claim || promotion?.id !== promoId) throw notFound('promotion');
    if (status === 'ENDED') throw refusal(caller, 'promotionEnded');
    await requireAllowances(tx, guesses);
    // Throwing here would undo the count.
    if (!activates(promotion, activationCode)) return spendAllowances(tx, guesses);
    if (status === 'APPLIED') return present(proposal, caller);

    const activated = { ...claim, activated: true as const };
    const saved = await saveState(
      services,
      tx,
      proposal,
      { ...state, promotion: activated },
      caller.now,
    );
    return present(await refreshOffer(tx, caller, saved), caller);
  });
  if (!result) throw refusal(caller, 'wrongActivationCode');
  return result;
}
