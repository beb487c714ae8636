import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOffers } from '#web/api/promotions.ts';
import { PromotionTerms } from '#web/shared/pricing/promotion-terms.tsx';
import { linkPromoCode } from '#web/shared/proposal/new-proposal.ts';
import { Notice } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

/** The offer on the link that brought the visitor. */
export function LinkOffer(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const promoCode = linkPromoCode();
  const { data: offers } = useOffers(promoCode);
  if (!offers) return null;
  const open = offers.filter(({ promotion }) => promotion.status !== 'ENDED');
  if (!open[0]) {
    const name = offers[0]?.promotion.name;
    const status = offers[0] ? 'ENDED' : 'UNKNOWN';
    return (
      <Notice tone="warning" heading={t(`promotion.${status}.heading`, { name })}>
        {t(`promotion.${status}.text`, { promoCode })}
      </Notice>
    );
  }
  return open.map(({ schemeCode, promotion }) => (
    <Notice key={schemeCode} tone="success" heading={promotion.name}>
      <p>
        {promotion.terms[0]}{' '}
        {t('promotion.waiting', { promoCode, cover: schemeOf(site, schemeCode).name })}
      </p>
      <div className="promotion-links">
        <PromotionTerms promotion={promotion} />
      </div>
    </Notice>
  ));
}
