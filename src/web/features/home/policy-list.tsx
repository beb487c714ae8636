import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { answerFor, disclosureOf } from '#domain/proposal/disclosure.ts';
import { valueAt } from '#renderer/engine/data.ts';
import { formatDate } from '#renderer/engine/format.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import { describeVehicle } from '#renderer/widgets/vehicle/definition.ts';
import type { Policy, PolicyStatus } from '#schemas/generated/api.ts';
import { useProduct } from '#web/api/products.ts';
import { IconDisc } from '#web/ui/icon.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

const tonesByStatus: Partial<Record<PolicyStatus, 'success' | 'info'>> = {
  ACTIVE: 'success',
  PENDING: 'info',
};

function PolicyRow({ policy }: { policy: Policy }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { data: product } = useProduct(policy.schemeCode, undefined);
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
        <Badge tone={tonesByStatus[policyStatus] ?? 'warning'}>
          {t(`account.policies.status.${policyStatus}`)}
        </Badge>
        <h3>{car || schemeOf(site, policy.schemeCode).name}</h3>
        <p className="small muted">
          {t('account.policies.number', { number: policy.policyNumber })}
        </p>
      </div>
      <p className="muted">{t('account.policies.start', { date })}</p>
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
