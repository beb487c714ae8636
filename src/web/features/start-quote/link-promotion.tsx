import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { problemOf } from '#web/api/client/api-error.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { forgetLinkPromoCode, linkPromoCode } from '#web/shared/proposal/new-proposal.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Notice } from '#web/ui/notice.tsx';
import '#web/shared/pricing/promotion-terms.css';

/** Gives a link's promo code to a quote that was made before it, or says why not. */
export function LinkPromotion(): ReactNode {
  const { t } = useTranslation();
  const { proposalCode, status, quote } = useOpenProposal().proposal;
  const { applyPromoCode } = useProposalActions();
  const { pathname } = useLocation();
  const [refused, setRefused] = useState<{ reason: string; on: string }>();
  // It is said on one page, and until the quote has another code.
  const placeAt = (path: string): string => `${path} ${quote.promoCode}`;
  const refuse = useEffectEvent((reason?: string) => {
    if (reason) setRefused({ reason, on: placeAt(location.pathname) });
  });

  const apply = useEffectEvent(async (): Promise<string | undefined> => {
    const promoCode = linkPromoCode();
    if (!promoCode || status === 'POLICY') return undefined;
    forgetLinkPromoCode();
    if (quote.promotion?.status === 'APPLIED') {
      if (quote.promoCode?.toUpperCase() === promoCode.toUpperCase()) return undefined;
      return t('promotion.oneOnly', { name: quote.promotion.name, promoCode });
    }
    try {
      const { promotion } = (await applyPromoCode(proposalCode, promoCode)).quote;
      if (promotion)
        showSnackbar(t(`promotion.${promotion.status}.heading`, { name: promotion.name }));
      return undefined;
    } catch (error) {
      const refusal = problemOf(error)?.errors?.[0]?.message;
      return refusal ? `${refusal}.` : t('promotion.notTried', { promoCode });
    }
  });
  useEffect(() => void apply().then((reason) => refuse(reason)), []);

  return (
    refused?.on === placeAt(pathname) && (
      <div className="site-width link-promotion">
        <Notice tone="warning" heading={t('promotion.notAdded')}>
          {refused.reason}
        </Notice>
      </div>
    )
  );
}
