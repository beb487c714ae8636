import { formatDate, formatPence, interpolate } from '#foundation/format.ts';
import type { Promotion, Proposal } from '#schemas/generated/api.ts';
import type { ProductWording, ResolvedProduct } from '#schemas/generated/config.ts';
import { promotionFor, type PromotionClaim } from '../state/promotion.ts';

export function viewPromotion(
  { settings, formats }: ResolvedProduct,
  words: ProductWording,
  claim: PromotionClaim,
): Promotion {
  const { status, promotion } = promotionFor(settings, claim);
  if (!promotion) return { status, terms: [] };
  const { id, percent, amount, payments, firstDay, lastDay } = promotion;
  const values = {
    payments,
    ...(percent && { percent }),
    ...(amount && { amount: formatPence(amount, formats) }),
    ...(firstDay && { firstDay: formatDate(firstDay, formats) }),
    ...(lastDay && { lastDay: formatDate(lastDay, formats) }),
  };
  const { name = id, terms = [] } = words.promotions?.[id] ?? {};
  return { status, promoId: id, name, terms: terms.map((term) => interpolate(term, values)) };
}

/** Puts the PROMOTION section in its place. It never stands between a customer and a price. */
export function withPromotionSection(
  { settings, forms }: ResolvedProduct,
  sections: Proposal['sections'],
): Proposal['sections'] {
  const order = [settings.beforeWeBegin, ...settings.disclosures.map(({ id }) => id)];
  const added = forms
    .filter(({ id, source }) => source === 'PROMOTION' && order.includes(id))
    .map(({ id }) => ({ id, complete: true }));
  return [...sections, ...added].toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}
