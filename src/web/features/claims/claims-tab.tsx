import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Claim, ClaimStatus } from '#schemas/generated/api.ts';
import { useClaims } from '#web/api/claims.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { IconDisc } from '#web/ui/icon.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Badge, Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import './claims.css';

const tonesByStatus: Record<ClaimStatus, 'info' | 'success' | 'neutral'> = {
  ACTIVE: 'info',
  SETTLED: 'success',
  PENDING: 'neutral',
};

function ClaimCard({ claim }: { claim: Claim }): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  // A pending claim has yet to be classed.
  const title =
    claim.status === 'PENDING' ? t('claims.types.ACCIDENT') : claim.claimTypeDescription;
  return (
    <li className="card">
      <div className="spread claim-header">
        <h3>{title}</h3>
        <Badge tone={tonesByStatus[claim.status]}>{t(`claims.status.${claim.status}`)}</Badge>
      </div>
      <DetailList>
        <Detail label={t('claims.reference')}>{claim.claimReference}</Detail>
        <Detail label={t('claims.occurred')}>{day(claim.occurredDate)}</Detail>
        <Detail label={t('claims.insured')}>{claim.insuredName}</Detail>
      </DetailList>
    </li>
  );
}

function ClaimList(): ReactNode {
  const { t } = useTranslation();
  const { data: claims, error, mutate } = useClaims(useOpenPolicy().policy.policyNumber);
  if (!claims && !error) return <Skeleton height="12rem" />;
  if (!claims) {
    return (
      <Notice tone="warning">
        {t('claims.failed')}{' '}
        <button type="button" className="link-button" onClick={() => void mutate()}>
          {t('claims.retry')}
        </button>
      </Notice>
    );
  }
  if (claims.length === 0) {
    return (
      <div className="card claims-empty">
        <IconDisc name="shield" />
        <h3>{t('claims.none.heading')}</h3>
        <p className="muted">{t('claims.none.text')}</p>
      </div>
    );
  }
  return (
    <ul className="plain-list stack">
      {claims.map((claim) => (
        <ClaimCard key={claim.claimReference} claim={claim} />
      ))}
    </ul>
  );
}

export default function ClaimsTab(): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  return (
    <section className="stack" aria-labelledby={id}>
      <h2 id={id}>{t('claims.heading')}</h2>
      <ClaimList />
    </section>
  );
}
