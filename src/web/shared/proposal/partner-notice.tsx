import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '#web/ui/notice.tsx';
import { useOpenProposal } from './open-proposal.tsx';

/** For someone whose answers were given on another site, and who has not seen our questions. */
export function PartnerNotice({ on }: { on: 'quote' | 'summary' }): ReactNode {
  const { t } = useTranslation();
  const { partner } = useOpenProposal().proposal;
  if (!partner) return null;
  return (
    <Notice tone="info" heading={t('retrieve.partner.heading', { partner })}>
      {t(`retrieve.partner.${on}`)}
    </Notice>
  );
}
