import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/button.tsx';
import { useOpenProposal } from '#web/app/open-proposal.tsx';
import { homePath } from '#web/app/paths.ts';
import { ChatButton } from '#web/app/support-links.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';

export default function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, basePath } = useOpenProposal();
  const reference = proposal.externalReference;
  const reasons = new Set(proposal.quote.referralReasons.map(({ message }) => message));
  return (
    <Page
      back={{ text: t('shell.menu.home'), to: homePath }}
      upperHeader={t('quote.reference', { reference })}
      heading={t('referral.heading')}
      subheading={t('referral.intro', { count: reasons.size })}
    >
      <div className="stack stack-loose">
        <div className="stack">
          {[...reasons].map((reason) => (
            <Notice key={reason} tone="info">
              {reason}
            </Notice>
          ))}
        </div>
        <section className="card stack">
          <h2 className="card-heading">{t('referral.next')}</h2>
          <p>{t('referral.advice', { reference })}</p>
          <div className="actions">
            <Button component={Link} to={`${basePath}/disclosure`}>
              {t('referral.change')}
            </Button>
            <ChatButton />
          </div>
        </section>
      </div>
    </Page>
  );
}
