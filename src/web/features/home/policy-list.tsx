import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { answerFor, disclosureOf } from '#domain/proposal/disclosure.ts';
import { valueAt } from '#renderer/engine/data.ts';
import { formatDate } from '#renderer/engine/format.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import { Button } from '#renderer/react/button.tsx';
import { describeVehicle } from '#renderer/widgets/vehicle/definition.ts';
import type { Policy } from '#schemas/generated/api.ts';
import { usePolicyProduct } from '#web/api/policies.ts';
import { policyPath } from '#web/app/paths.ts';
import { PolicyBadge } from '#web/app/policy-badge.tsx';
import { IconDisc } from '#web/ui/icon.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

function PolicyRow({ policy }: { policy: Policy }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { data: product } = usePolicyProduct(policy);
  const titleId = useId();
  const scheme = schemeOf(site, policy.schemeCode);
  const { policyStatus, inceptedAt } = policy.policyDetail;
  const vehicle = answerFor(
    disclosureOf(policy.currentPolicyVersion.quote),
    product?.roles.vehicle,
  );
  const car = describeVehicle(valueAt(vehicle, ['specification']));
  const date = formatDate(dateAt(new Date(inceptedAt), site.formats.timeZone), site.formats);
  return (
    <li className="proposal-card">
      <IconDisc name="shield" />
      <div className="proposal-card-text">
        <PolicyBadge status={policyStatus} />
        <h3 id={titleId}>{car || scheme.name}</h3>
        <p className="small muted">
          {t('account.policies.number', { number: policy.policyNumber })}
        </p>
      </div>
      <p className="muted">{t('account.policies.start', { date })}</p>
      <div className="proposal-card-actions">
        <Button
          component={Link}
          to={policyPath(scheme, policy.policyId)}
          aria-describedby={titleId}
        >
          {t('policy.view')}
        </Button>
      </div>
    </li>
  );
}

export function PolicyList({ policies }: { policies: readonly Policy[] }): ReactNode {
  const { t } = useTranslation();
  const shown = policies.filter(({ policyDetail }) => policyDetail.policyStatus !== 'RENEWED');
  if (shown.length === 0) return null;
  return (
    <section className="card home-card">
      <h2>{t('account.policies.heading', { count: shown.length })}</h2>
      <ul className="plain-list">
        {shown.map((policy) => (
          <PolicyRow key={policy.policyId} policy={policy} />
        ))}
      </ul>
    </section>
  );
}
