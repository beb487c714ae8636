import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Difference, HistoryEntry } from '#schemas/generated/api.ts';
import { usePolicyHistory } from '#web/api/policies.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Badge, Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

function Change({ subject, label, before, after }: Difference): ReactNode {
  const { t } = useTranslation();
  const key = after === undefined ? 'policy.history.removed' : 'policy.history.changed';
  return (
    <Detail label={label}>
      {before === undefined ? after : t(key, { before, after })}{' '}
      <span className="policy-note">{subject}</span>
    </Detail>
  );
}

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const { t } = useTranslation();
  const { money, moment } = useFormatters();
  const { type, by, recordedAt, effectiveAt, differences, price, prorataPremium } = entry;
  const { policy, quote } = useOpenPolicy();
  const isRenewal = type === 'NEW' && policy.sourcePolicy !== undefined;
  const per = t(`quote.schedules.${activeScheduleOf(quote).type}.per`);
  const effects = [
    moment(effectiveAt) !== moment(recordedAt) &&
      t('policy.history.effective', { moment: moment(effectiveAt) }),
    price !== undefined && t('policy.history.price', { amount: money(price), per }),
    prorataPremium > 0 && t('policy.history.charged', { amount: money(prorataPremium) }),
    prorataPremium < 0 && t('policy.history.credited', { amount: money(-prorataPremium) }),
    ...(entry.fees ?? []).map(({ name, amount, waived }) =>
      t('charges.history', { name, amount: waived ? t('charges.free') : money(amount) }),
    ),
  ];
  return (
    <li>
      <h3>{t(isRenewal ? 'renewal.history.renewed' : `policy.history.types.${type}`)}</h3>
      <p className="small muted">
        {t(isRenewal ? 'renewal.history.by' : `policy.history.by.${by}`, {
          moment: moment(recordedAt),
        })}{' '}
        {by === 'STAFF' && <Badge tone="info">{t('admin.changedByStaff')}</Badge>}
      </p>
      {type === 'MTA' && entry.reason && <p>{entry.reason}.</p>}
      {differences.length > 0 && (
        <DetailList>
          {differences.map((difference, index) => (
            <Change key={index} {...difference} />
          ))}
        </DetailList>
      )}
      <p className="small">{effects.filter(Boolean).join(' ')}</p>
    </li>
  );
}

export function History(): ReactNode {
  const { t } = useTranslation();
  const { data: entries, error } = usePolicyHistory(useOpenPolicy().policy);
  if (error && !entries) return <Notice tone="warning">{t('policy.history.unavailable')}</Notice>;
  if (!entries) return <Skeleton height="10rem" />;
  return (
    <section className="stack" aria-label={t('policy.history.heading')}>
      <h2>{t('policy.history.heading')}</h2>
      <ol className="plain-list card policy-history">
        {entries.map((entry) => (
          <Entry key={entry.version} entry={entry} />
        ))}
      </ol>
    </section>
  );
}
