import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { homePath, proposalPath } from '#web/shared/navigation/paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { PolicyBadge } from '#web/shared/policy/policy-badge.tsx';
import { carOf, plateOf, PolicyDate } from '#web/shared/policy/policy-identity.tsx';
import { tabsOf, type PolicyTab } from '#web/shared/policy/policy-screens.ts';
import { RenewalBanner } from '#web/shared/policy/renewal-banner.tsx';
import { HandoverNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { UpsellBanner } from '#web/shared/proposal/upgrade/upsell-banner.tsx';
import { upsellFor } from '#web/shared/proposal/upgrade/upsell.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { NumberPlate } from '#web/ui/number-plate.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { usePageArrival } from '#web/ui/use-page-arrival.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { PolicySidebar } from './policy-sidebar.tsx';
import { ReferredChanges } from './referred-changes.tsx';
import { RenewedNotice } from './renewed-policy.tsx';
import { TabBar } from './tab-bar.tsx';
import './policy-page.css';

function Header({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  const { policy, product, scheme } = useOpenPolicy();
  const heading = usePageArrival(title);
  const plate = plateOf(policy, product);
  return (
    <div className="policy-header on-dark">
      <div className="site-width">
        <Link className="page-back" to={homePath}>
          <Icon name="back" />
          {t('policy.back')}
        </Link>
        <h1 ref={heading} tabIndex={-1}>
          {carOf(policy, product) || scheme.name}
        </h1>
        <div className="policy-facts">
          {plate && <NumberPlate registration={plate} />}
          <PolicyBadge status={policy.policyDetail.policyStatus} />
          <p>{t('account.policies.number', { number: policy.policyNumber })}</p>
          <p>
            <PolicyDate policy={policy} />
          </p>
        </div>
      </div>
    </div>
  );
}

function EndingNotice(): ReactNode {
  const { t } = useTranslation();
  const { moment } = useFormatters();
  const { isLive, renewal, endsAt } = useOpenPolicy().policy.standing.cover;
  if (!isLive || renewal !== 'CANCELLED') return null;
  return (
    <Notice tone="info" heading={t('policy.dates.ends', { moment: moment(endsAt) })}>
      {t('policy.ending')}
    </Notice>
  );
}

function Upgrade(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { policy } = useOpenPolicy();
  const upsell = upsellFor('banner', policy);
  if (!upsell || policy.policyDetail.terminatedAt) return null;
  const scheme = schemeOf(site, upsell.schemeCode);
  return (
    <UpsellBanner scheme={scheme}>
      <Button variant="secondary" component={Link} to={proposalPath(scheme, upsell)}>
        {t('upgrade.see')}
      </Button>
    </UpsellBanner>
  );
}

/** A tab that has no sidebar of its own has the policy's. */
export function PolicyPage({
  sidebars,
}: {
  sidebars: Partial<Record<PolicyTab, ReactNode>>;
}): ReactNode {
  const { t } = useTranslation();
  const { policy, basePath } = useOpenPolicy();
  const { pathname } = useLocation();
  const tabs = tabsOf(policy, useViewer().permissions);
  const current = tabs.find((tab) => pathname.startsWith(`${basePath}/${tab}`)) ?? tabs[0];
  return (
    <>
      <Header title={t(current ? `policy.tabs.${current}` : 'policy.title')} />
      {current && <TabBar key={current} tabs={tabs} current={current} />}
      <div className="site-width policy-body">
        <div className="stack stack-loose">
          <RenewedNotice />
          <EndingNotice />
          <RenewalBanner policy={policy} />
          <ReferredChanges />
          <HandoverNotice handover={policy.standing.cover.handover} />
          <Upgrade />
          <Outlet />
        </div>
        {(current && sidebars[current]) ?? <PolicySidebar />}
      </div>
    </>
  );
}
