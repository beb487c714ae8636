import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReferralReasons } from '#web/shared/proposal/referral-reasons.tsx';
import { ReviewCard } from '#web/shared/referral/review-card.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { Sections } from './sections.tsx';
import { useRenewal } from './use-renewal.ts';

export function RenewalReferralPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, when, frame } = useRenewal();
  const kind = proposal.referral === 'WAITING' ? 'waiting' : 'referred';
  return (
    <Page
      {...frame}
      heading={t(`renewal.banner.${kind}.heading`)}
      subheading={`${t(`renewal.banner.${kind}.text`, when)} ${t('renewal.referral.advice')}`}
    >
      <div className="stack stack-loose">
        <ReferralReasons quote={proposal.quote} />
        <ReviewCard kind="renewal" id={proposal.proposalCode} status={proposal.referral} />
        <Sections />
        {!proposal.quote.declined && (
          <div className="actions">
            <ChatButton />
          </div>
        )}
      </div>
    </Page>
  );
}
