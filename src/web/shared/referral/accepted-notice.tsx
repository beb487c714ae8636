import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Notice } from '#web/ui/notice.tsx';

export function AcceptedNotice(): ReactNode {
  const { t } = useTranslation();
  const { referral, sourcePolicy } = useOpenProposal().proposal;
  if (referral !== 'ACCEPTED') return null;
  return (
    <Notice tone="success" heading={t('referral.review.ACCEPTED.heading')}>
      {t(`referral.review.ACCEPTED.${sourcePolicy ? 'renewal' : 'quote'}`)}
    </Notice>
  );
}
