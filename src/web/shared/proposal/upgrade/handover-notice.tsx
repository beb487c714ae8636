import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { addDays } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import type { Handover } from '#schemas/generated/api.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { Notice } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

const tones = {
  SEAMLESS: 'success',
  GAP: 'warning',
  OVERLAP: 'warning',
  OTHER_CAR: 'warning',
} as const;

/** How driveaway cover meets its upgrade, while that is still news. */
export function HandoverNotice({ handover }: { handover: Handover | undefined }): ReactNode {
  const { t } = useTranslation();
  const { formats, today } = useSite();
  if (!handover) return null;
  const { role, fit, from, days, moves, policyNumber: number } = handover;
  if (fit === 'ALONE') return <UpgradeLeftNotice handover={handover} isDone />;
  const until = addDays(from, days);
  const isPast = fit === 'OTHER_CAR' ? role === 'DRIVEAWAY' && from < today : until < today;
  if (isPast) return null;
  const key = `upgrade.handover.${fit}` as const;
  const [first, last] = [from, addDays(until, -1)].map((day) => formatDate(day, formats));
  const dates = days > 1 ? t('upgrade.handover.dates', { first, last }) : first;
  return (
    <Notice tone={tones[fit]} heading={t(`${key}.heading`, { count: days })}>
      {t(moves ? 'upgrade.handover.SEAMLESS.moves' : `${key}.${role}`, { number, dates })}
    </Notice>
  );
}

/** For driveaway cover that is being cancelled, or has been. `isDone` adds the way to cancel the upgrade. */
export function UpgradeLeftNotice({
  handover,
  isDone,
}: {
  handover: Handover | undefined;
  isDone?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  if (handover?.role !== 'UPGRADE') return null;
  const { schemeCode, policyId, policyNumber: number } = handover;
  return (
    <Notice tone="warning" heading={t('upgrade.left.heading', { number })}>
      <p>{t(isDone ? 'upgrade.left.after' : 'upgrade.left.before')}</p>
      {isDone && (
        <Link to={`${policyPath(schemeOf(site, schemeCode), policyId)}/cancel`}>
          {t('upgrade.left.cancel', { number })}
        </Link>
      )}
    </Notice>
  );
}
