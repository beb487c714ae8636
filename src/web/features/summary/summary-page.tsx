import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WithPrice } from '#web/shared/pricing/with-price.tsx';
import { ChangedNotice } from '#web/shared/proposal/changed-notice.tsx';
import { Endorsements } from '#web/shared/proposal/endorsements.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { PartnerNotice } from '#web/shared/proposal/partner-notice.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { Page } from '#web/ui/page.tsx';
import { Answers } from './answers.tsx';
import { AutoRenewal } from './auto-renewal.tsx';
import { Cover } from './cover.tsx';
import { Terms } from './terms.tsx';
import './summary.css';

/** A partner's customer missed the page that lists these, and is about to declare that they are met. */
function Eligibility(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product } = useOpenProposal();
  if (!proposal.partner || product.eligibility.length === 0) return null;
  return (
    <section className="card stack">
      <h2 className="card-heading">{t('disclosure.eligibility')}</h2>
      <TickList items={product.eligibility} />
    </section>
  );
}

export default function SummaryPage(): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenProposal();
  return (
    <Page
      variant="wide"
      back={{ text: t('summary.back'), to: basePath }}
      title={t('summary.title')}
      heading={t('summary.heading')}
      subheading={t('summary.intro')}
    >
      <ChangedNotice />
      <WithPrice priceFirst choosesSchedule>
        <PartnerNotice on="summary" />
        <Eligibility />
        <Answers />
        <Cover />
        <Endorsements />
        <AutoRenewal />
        <Terms />
      </WithPrice>
    </Page>
  );
}
