import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import type { Proposal } from '#schemas/generated/api.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { upsellFor } from '#web/shared/proposal/upgrade/upsell.ts';
import { useUpgrade } from '#web/shared/proposal/upgrade/use-upgrade.ts';
import { Page } from '#web/ui/page.tsx';
import { Option } from './option.tsx';
import './upgrade.css';

function useCoversOnlyIn(one: Proposal, other: Proposal): string[] {
  const { data: covers = [] } = useCoverContent(one.schemeCode);
  // A quote without a price does not say what it covers.
  if (other.status !== 'QUOTE') return [];
  return covers
    .filter(({ coverGroup }) => one.quote.includedCovers.includes(coverGroup))
    .filter(({ coverGroup }) => !other.quote.includedCovers.includes(coverGroup))
    .map(({ title }) => title);
}

function Comparison({ upsell }: { upsell: Proposal }): ReactNode {
  const { t } = useTranslation();
  const { proposal, basePath } = useOpenProposal();
  const upgrade = useUpgrade();
  return (
    <Page variant="wide" heading={t('upgrade.heading')} subheading={t('upgrade.intro')}>
      <div className="upgrade">
        <Option
          proposal={proposal}
          label={t('upgrade.current')}
          extras={useCoversOnlyIn(proposal, upsell)}
          button={{ component: Link, to: basePath, children: t('upgrade.keep') }}
        />
        <Option
          proposal={upsell}
          label={t('upgrade.offer')}
          extras={useCoversOnlyIn(upsell, proposal)}
          button={{
            loading: upgrade.pending,
            onClick: () => upgrade.run(),
            children: t('upgrade.take'),
          }}
        />
      </div>
    </Page>
  );
}

export default function UpgradePage(): ReactNode {
  const { proposal, basePath } = useOpenProposal();
  const upsell = upsellFor('page', proposal);
  return upsell ? <Comparison upsell={upsell} /> : <Navigate to={basePath} replace />;
}
