import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenProposal } from '#web/app/open-proposal.tsx';
import { homePath } from '#web/app/paths.ts';
import { Page } from '#web/ui/page.tsx';
import { Covers } from './covers.tsx';
import { Endorsements, Excesses } from './excesses.tsx';
import { PriceCard } from './price-card.tsx';
import { QuoteDetails } from './quote-details.tsx';
import './quote.css';

export default function QuotePage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, scheme } = useOpenProposal();
  const name = proposal.quote.insuredProfiles.find(({ policyholder }) => policyholder)?.firstName;
  return (
    <Page
      variant="wide"
      back={{ text: t('shell.menu.home'), to: homePath }}
      title={t('quote.title')}
      heading={name ? t('quote.heading', { name }) : t('quote.title')}
      subheading={scheme.summary}
    >
      <div className="quote">
        <PriceCard />
        <div className="quote-sections">
          <QuoteDetails />
          <Covers />
          <Excesses />
          <Endorsements />
        </div>
      </div>
    </Page>
  );
}
