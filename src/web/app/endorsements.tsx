import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Quote } from '#schemas/generated/api.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useOpenProposal } from './open-proposal.tsx';
import { fullNameOf } from './proposal-details.ts';

type Terms = Pick<Quote, 'endorsements' | 'insuredProfiles'>;

export function EndorsementNotices({ endorsements, insuredProfiles }: Terms): ReactNode {
  const { t } = useTranslation();
  if (endorsements.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t('quote.endorsements.heading')}</h2>
      {endorsements.map(({ code, profileCode, title, description }) => {
        const driver = insuredProfiles.find((one) => one.profileCode === profileCode);
        const name = driver && fullNameOf(driver);
        return (
          <Notice key={`${code} ${profileCode}`} tone="info" heading={title}>
            {description} {name && t('quote.endorsements.appliesTo', { name })}
          </Notice>
        );
      })}
    </section>
  );
}

export function Endorsements(): ReactNode {
  return <EndorsementNotices {...useOpenProposal().proposal.quote} />;
}
