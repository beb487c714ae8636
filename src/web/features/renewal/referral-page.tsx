import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChatButton } from '#web/app/support-links.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Sections } from './sections.tsx';
import { useRenewal } from './use-renewal.ts';

export function RenewalReferralPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, when, frame } = useRenewal();
  const reasons = new Set(proposal.quote.referralReasons.map(({ message }) => message));
  return (
    <Page
      {...frame}
      heading={t('renewal.banner.referred.heading')}
      subheading={`${t('renewal.banner.referred.text', when)} ${t('renewal.referral.advice')}`}
    >
      <div className="stack stack-loose">
        <div className="stack">
          {[...reasons].map((reason) => (
            <Notice key={reason} tone="info">
              {reason}
            </Notice>
          ))}
        </div>
        <Sections />
        <div className="actions">
          <ChatButton />
        </div>
      </div>
    </Page>
  );
}
