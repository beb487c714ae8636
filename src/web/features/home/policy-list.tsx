import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Policy } from '#schemas/generated/api.ts';
import { usePolicyProduct } from '#web/api/policies.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { PolicyBadge } from '#web/shared/policy/policy-badge.tsx';
import { carOf, plateOf, PolicyDate } from '#web/shared/policy/policy-identity.tsx';
import { tabsOf } from '#web/shared/policy/policy-screens.ts';
import { IconDisc } from '#web/ui/icon.tsx';
import { NumberPlate } from '#web/ui/number-plate.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

function PolicyCard({ policy }: { policy: Policy }): ReactNode {
  const { t } = useTranslation();
  const { data: product } = usePolicyProduct(policy);
  const titleId = useId();
  const scheme = schemeOf(useSite(), policy.schemeCode);
  const basePath = policyPath(scheme, policy.policyId);
  const plate = product && plateOf(policy, product);
  const tabs = tabsOf(policy);
  const isManaged = tabs.includes('details');
  return (
    <li className="proposal-card">
      <IconDisc name="shield" />
      <div className="proposal-card-text">
        <p className="policy-card-marks">
          <PolicyBadge status={policy.policyDetail.policyStatus} />
          {plate && <NumberPlate registration={plate} />}
        </p>
        <h3 id={titleId}>{carOf(policy, product) || scheme.name}</h3>
        <p className="small muted">
          {t('account.policies.number', { number: policy.policyNumber })}
        </p>
        <p className="small muted">
          <PolicyDate policy={policy} />
        </p>
      </div>
      <div className="policy-card-actions">
        <Button
          variant={isManaged ? 'primary' : 'secondary'}
          component={Link}
          to={basePath}
          aria-describedby={titleId}
        >
          {t(isManaged ? 'policy.manage' : 'policy.view')}
        </Button>
        <p className="policy-card-links">
          {tabs
            .filter((tab) => tab !== 'details')
            .map((tab) => (
              <Link key={tab} to={`${basePath}/${tab}`} aria-describedby={titleId}>
                {t(`policy.tabs.${tab}`)}
              </Link>
            ))}
        </p>
      </div>
    </li>
  );
}

export function PolicyList({ policies }: { policies: readonly Policy[] }): ReactNode {
  const { t } = useTranslation();
  if (policies.length === 0) return null;
  return (
    <section className="card home-card">
      <h2>{t('account.policies.heading', { count: policies.length })}</h2>
      <ul className="plain-list">
        {policies.map((policy) => (
          <PolicyCard key={policy.policyId} policy={policy} />
        ))}
      </ul>
    </section>
  );
}
