import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '#web/ui/notice.tsx';
import { useOpenProposal } from './open-proposal.tsx';
import { fullNameOf } from './proposal-details.ts';

export function Endorsements(): ReactNode {
  const { t } = useTranslation();
  const { endorsements, insuredProfiles } = useOpenProposal().proposal.quote;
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
