import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PromotionStatus } from '#schemas/generated/api.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PromotionTerms } from './promotion-terms.tsx';

const tones = {
  APPLIED: 'success',
  AWAITING_ACTIVATION: 'info',
  ENDED: 'warning',
  UNKNOWN: 'warning',
} as const satisfies Record<PromotionStatus, string>;

/** What became of the quote's promo code, if it has one. */
export function PromotionNotice({ action }: { action?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { promotion, promoCode } = useOpenProposal().proposal.quote;
  if (!promotion) return null;
  const { status, name, terms } = promotion;
  const values = { name, promoCode };
  const isOpen = status === 'APPLIED' || status === 'AWAITING_ACTIVATION';
  return (
    <Notice tone={tones[status]} heading={t(`promotion.${status}.heading`, values)}>
      <p>{isOpen ? terms[0] : t(`promotion.${status}.text`, values)}</p>
      {isOpen && (
        <div className="promotion-links">
          {action}
          <PromotionTerms promotion={promotion} />
        </div>
      )}
    </Notice>
  );
}
