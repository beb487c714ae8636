import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { ReferredAnswer } from '#schemas/generated/api.ts';
import { answerPath, homePath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ReferralReasons } from '#web/shared/proposal/referral-reasons.tsx';
import { ReviewCard } from '#web/shared/referral/review-card.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';

export default function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, basePath } = useOpenProposal();
  const { referral, proposalCode } = proposal;
  const declined = proposal.quote.declined ?? referral === 'DECLINED';
  const reference = proposal.externalReference;
  const reasons = new Set(proposal.quote.referralReasons.map(({ message }) => message));
  const pathOf = (answer: ReferredAnswer): string => answerPath(basePath, answer, 'quote');
  const [first] = proposal.quote.referredAnswers ?? [];
  return (
    <Page
      back={{ text: t('shell.menu.home'), to: homePath }}
      upperHeader={t('quote.reference', { reference })}
      heading={t(declined ? 'referral.declined.heading' : 'referral.heading')}
      subheading={t('referral.intro', { count: reasons.size })}
    >
      <div className="stack stack-loose">
        <ReferralReasons quote={proposal.quote} pathOf={pathOf} />
        <ReviewCard kind="quote" id={proposalCode} status={referral} />
        <section className="card stack">
          <h2 className="card-heading">{t('referral.next')}</h2>
          <p>{declined ? t('referral.declined.advice') : t('referral.advice', { reference })}</p>
          <div className="actions">
            <Button
              variant={referral === 'OFFERED' || referral === 'WAITING' ? 'secondary' : undefined}
              component={Link}
              to={first ? answerPath(basePath, first) : `${basePath}/disclosure`}
            >
              {t('referral.change')}
            </Button>
            {!declined && <ChatButton />}
          </div>
        </section>
      </div>
    </Page>
  );
}
