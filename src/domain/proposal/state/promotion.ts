import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { sameValue } from '#foundation/data.ts';
import type { PromotionStatus } from '#schemas/generated/api.ts';
import type { ProductSettings, PromotionSettings } from '#schemas/generated/config.ts';

/** A quote's promo code. What it is worth follows from the configuration. */
export interface PromotionClaim {
  code: string;
  claimedOn: LocalDate;
  activated?: true;
  /** The quote was priced again too long after the promotion ended. */
  lapsed?: true;
}

export interface ClaimedPromotion {
  status: PromotionStatus;
  promotion?: PromotionSettings;
}

const sameCode = (left: string, right: string): boolean =>
  left.trim().toUpperCase() === right.trim().toUpperCase();

export function claimPromotion(
  code: string | undefined,
  today: LocalDate,
): PromotionClaim | undefined {
  return code?.trim() ? { code: code.trim(), claimedOn: today } : undefined;
}

export function promotionFor(
  { promotions = [] }: ProductSettings,
  claim?: PromotionClaim,
): ClaimedPromotion {
  const promotion = claim && promotions.find(({ code }) => sameCode(code, claim.code));
  // One that had yet to start is not given away.
  if (!claim || !promotion || claim.claimedOn < (promotion.firstDay ?? ''))
    return { status: 'UNKNOWN' };
  if (claim.lapsed || claim.claimedOn > (promotion.lastDay ?? claim.claimedOn)) {
    return { status: 'ENDED', promotion };
  }
  const isLocked = promotion.activationCodes !== undefined && !claim.activated;
  return { status: isLocked ? 'AWAITING_ACTIVATION' : 'APPLIED', promotion };
}

export function activates({ activationCodes }: PromotionSettings, typed: string): boolean {
  return activationCodes?.some((code) => sameCode(code, typed)) ?? true;
}

/** A quote begun on a promotion's last day has as long to buy as any other, but not for ever. */
export function lapseIfDue(
  settings: ProductSettings,
  claim: PromotionClaim | undefined,
  today: LocalDate,
): PromotionClaim | undefined {
  const lastDay = promotionFor(settings, claim).promotion?.lastDay;
  const isDue = lastDay !== undefined && today > addDays(lastDay, settings.quoteValidDays);
  return claim && isDue ? { ...claim, lapsed: true } : claim;
}

/** The claim under another scheme, if that one knows the code. */
export function transferClaim(
  from: ProductSettings,
  to: ProductSettings,
  claim: PromotionClaim | undefined,
): PromotionClaim | undefined {
  const [old, next] = [from, to].map((settings) => promotionFor(settings, claim).promotion);
  if (!claim || !next) return undefined;
  const activated = sameValue(old?.activationCodes, next.activationCodes)
    ? claim.activated
    : undefined;
  return { code: claim.code, claimedOn: claim.claimedOn, activated };
}
