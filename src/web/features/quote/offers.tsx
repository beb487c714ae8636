import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/button.tsx';
import type { Proposal } from '#schemas/generated/api.ts';
import { useOpenProposal } from '#web/app/open-proposal.tsx';
import { screenPath, sectionPath } from '#web/app/paths.ts';
import { formOf } from '#web/app/product-forms.ts';
import { PromotionNotice } from '#web/app/promotion-notice.tsx';
import { UpsellBanner } from '#web/app/upsell-banner.tsx';
import { upsellFor } from '#web/app/upsell.ts';
import { useUpgrade } from '#web/app/use-upgrade.ts';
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
