import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homePath } from '#web/shared/navigation/paths.ts';
import { WithPrice } from '#web/shared/pricing/with-price.tsx';
import { ChangedNotice } from '#web/shared/proposal/changed-notice.tsx';
import { Endorsements } from '#web/shared/proposal/endorsements.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { PartnerNotice } from '#web/shared/proposal/partner-notice.tsx';
import { AcceptedNotice } from '#web/shared/referral/accepted-notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { AddOns } from './add-ons.tsx';
import { Continue } from './continue.tsx';
import { Covers } from './covers.tsx';
import { Excesses } from './excesses.tsx';
import { Offers } from './offers.tsx';
import { QuoteDetails } from './quote-details.tsx';
import { SaveQuote } from './save-quote.tsx';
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
      <ChangedNotice />
      <WithPrice priceFirst choosesSchedule action={<Continue />}>
        <AcceptedNotice />
        <PartnerNotice on="quote" />
        <Offers />
        <SaveQuote />
        <QuoteDetails />
        <Covers />
        <AddOns />
        <Excesses />
        <Endorsements />
      </WithPrice>
    </Page>
  );
}
