import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { screenPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { PromotionNotice } from '#web/shared/pricing/promotion-notice.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { UpsellBanner } from '#web/shared/proposal/upgrade/upsell-banner.tsx';
import { upsellFor } from '#web/shared/proposal/upgrade/upsell.ts';
import { useUpgrade } from '#web/shared/proposal/upgrade/use-upgrade.ts';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { PromoCode } from './promo-code.tsx';

function Upgrade({ upsell }: { upsell: Proposal }): ReactNode {
  const { t } = useTranslation();
  const scheme = schemeOf(useSite(), upsell.schemeCode);
  const { proposal, basePath } = useOpenProposal();
  const upgrade = useUpgrade();
  return (
    <UpsellBanner scheme={scheme}>
      {upsellFor('page', proposal) ? (
        <Button variant="secondary" component={Link} to={screenPath(basePath, 'upgrade')}>
          {t('upgrade.compare')}
        </Button>
      ) : (
        <Button variant="secondary" loading={upgrade.pending} onClick={() => upgrade.run()}>
          {t('upgrade.getPrice')}
        </Button>
      )}
    </UpsellBanner>
  );
}

/** The quote's promotion and its upgrade, where it has them. */
export function Offers(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, scheme, basePath } = useOpenProposal();
  const { promotion } = proposal.quote;
  const upsell = upsellFor('banner', proposal);
  if (!promotion && !upsell && !scheme.hasPromotions) return null;
  const section = proposal.sections.find(
    ({ id }) => formOf(product, id).form.source === 'PROMOTION',
  );
  const activate = section && promotion?.status === 'AWAITING_ACTIVATION' && (
    <Link to={sectionPath(basePath, section.id, 'quote')}>{t('promotion.activate')}</Link>
  );
  return (
    <div className="stack">
      <PromotionNotice action={activate} />
      {scheme.hasPromotions && <PromoCode />}
      {upsell && <Upgrade upsell={upsell} />}
    </div>
  );
}
