import type { TFunction } from 'i18next';
import type { Business, BusinessPart } from '#schemas/generated/api.ts';
import type { Filters } from './filters.ts';
import { fillAt } from './fills.tsx';

export interface Part extends BusinessPart {
  name: string;
  fill: string;
}

/** What the API calls business that came through no partner. */
const direct = '-';

export const partnerName = (id: string, t: TFunction): string =>
  id === direct ? t('business.direct') : id;

export const productName = (id: string, { products }: Business): string =>
  products.find((product) => product.id === id)?.name ?? id;

/** Each keeps its fill when the others are filtered out. */
export function partsOf(business: Business, split: Filters['split'], t: TFunction): Part[] {
  const isByProduct = split === 'product';
  const everyId = isByProduct ? business.products.map(({ id }) => id) : business.partners;
  return business[isByProduct ? 'byProduct' : 'byPartner'].map((part) => ({
    ...part,
    name: isByProduct ? productName(part.id, business) : partnerName(part.id, t),
    fill: fillAt(everyId.indexOf(part.id)),
  }));
}
