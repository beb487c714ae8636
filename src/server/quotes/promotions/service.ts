import { wordsOf, type Product } from '#domain/product.ts';
import {
  activates,
  claimPromotion,
  lapseIfDue,
  promotionFor,
  type PromotionClaim,
} from '#domain/proposal/state/promotion.ts';
import { viewPromotion } from '#domain/proposal/views/promotion-view.ts';
import type { PromotionOffer, PromotionParams, Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  countWrongGuess,
  invalidField,
  notFound,
  recordAudit,
  type ApiProblem,
  type Database,
  type RateLimit,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { withProposal, type OpenProposal } from '../proposals/open-proposal.ts';
import { updateProposalRow } from '../proposals/queries.ts';
import { presentProposal, refuseIfBought, saveState } from '../proposals/service.ts';
import { refreshOffer } from '../upgrades/offer.ts';
import { markTakenUp } from '../upgrades/queries.ts';

const wrongCodesPerHour = 20;

/** `client` is the caller's network, since a new session or quote costs nothing. */
function guessesAt(kind: 'activation-code' | 'promo-code', client: string): RateLimit[] {
  return [{ subject: [kind, client], perHour: wrongCodesPerHour }];
}

function refusal({ translate }: Caller, code: string): ApiProblem {
  return invalidField('promotionActivationCode', code, translate(`changes.${code}`));
}

async function saveClaim(
  services: Services,
  tx: Database,
  caller: Caller,
  proposal: OpenProposal,
  promotion: PromotionClaim,
): Promise<Proposal> {
  const row = await updateProposalRow(tx, proposal.row, { promoCode: promotion.code });
  const state = { ...row.state, promotion };
  const saved = await saveState(services, tx, { ...proposal, row }, state, caller);
  await markTakenUp(tx, row.proposalCode);
  const [before, after] = [proposal.row.state, state].map((each) => ({
    promotion: each.promotion,
  }));
  await recordAudit(tx, caller, {
    action: 'quoteChanged',
    subjectId: row.proposalCode,
    before,
    after,
  });
  return presentProposal(await refreshOffer(tx, caller, saved), caller);
}

/** What a code is worth today, under each scheme on sale that knows it. */
export async function findOffers(
  { db }: Services,
  { brand, today, language }: Visit,
  promoCode: string,
  client: string,
): Promise<PromotionOffer[]> {
  const claim = { code: promoCode, claimedOn: today };
  const offerOf = (product: Product): PromotionOffer => ({
    schemeCode: product.definition.schemeCode,
    promotion: viewPromotion(product.definition, wordsOf(product, language).product, claim),
  });
  const offers = [...brand.products.values()]
    .filter(({ definition }) => !definition.settings.disabled)
    .map(offerOf)
    .filter(({ promotion }) => promotion.status !== 'UNKNOWN');
  const guesses = guessesAt('promo-code', client);
  await db.transaction((tx) => countWrongGuess(tx, guesses, async () => offers[0]));
  return offers;
}

/** A code that gives nothing is refused, so that it never takes the place of one that does. */
export async function applyPromoCode(
  services: Services,
  caller: Caller,
  proposalCode: string,
  promoCode: string,
  client: string,
): Promise<Proposal> {
  const refuse = (code: 'ended' | 'unknown'): ApiProblem =>
    invalidField('promoCode', code, caller.translate(`promotion.refused.${code}`, { promoCode }));
  const guesses = guessesAt('promo-code', client);
  const result = await withProposal(services, caller, proposalCode, async (proposal, tx) => {
    refuseIfBought(proposal.row);
    const { settings } = proposal.product.definition;
    const claim = claimPromotion(promoCode, caller.today);
    const { status, promotion } = promotionFor(settings, claim);
    if (!(await countWrongGuess(tx, guesses, async () => promotion)) || !claim) return undefined;
    const held = promotionFor(settings, proposal.row.state.promotion);
    if (held.promotion === promotion && held.status !== 'ENDED')
      return presentProposal(proposal, caller);
    if (status === 'ENDED') throw refuse('ended');
    return saveClaim(services, tx, caller, proposal, claim);
  });
  if (!result) throw refuse('unknown');
  return result;
}

export async function activatePromotion(
  services: Services,
  caller: Caller,
  { proposalCode, promoId }: PromotionParams,
  activationCode: string,
  client: string,
): Promise<Proposal> {
  const guesses = guessesAt('activation-code', client);
  const result = await withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { state } = proposal.row;
    const { settings } = proposal.product.definition;
    const claim = lapseIfDue(settings, state.promotion, caller.today);
    const { status, promotion } = promotionFor(settings, claim);
    if (!claim || promotion?.id !== promoId) throw notFound('promotion');
    if (status === 'ENDED') throw refusal(caller, 'promotionEnded');
    const guess = async () => activates(promotion, activationCode) || undefined;
    if (!(await countWrongGuess(tx, guesses, guess))) return undefined;
    if (status === 'APPLIED') return presentProposal(proposal, caller);
    return saveClaim(services, tx, caller, proposal, { ...claim, activated: true });
  });
  if (!result) throw refusal(caller, 'wrongActivationCode');
  return result;
}
