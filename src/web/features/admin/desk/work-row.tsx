import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { WorkItem } from '#schemas/generated/api.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { IconDisc } from '#web/ui/icon.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { kinds } from './kinds.ts';

export const workPath = ({ itemId }: WorkItem): string => `${adminPath}/work/${itemId}`;

const overdueHours = 48;

function Age({ openedAt, now }: { openedAt: string; now: string }): ReactNode {
  const { t } = useTranslation();
  const minutes = Math.floor((Date.parse(now) - Date.parse(openedAt)) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= overdueHours)
    return <Badge tone="warning">{t('desk.age.days', { number: Math.floor(hours / 24) })}</Badge>;
  if (hours > 0) return <Badge tone="neutral">{t('desk.age.hours', { number: hours })}</Badge>;
  return (
    <Badge tone="neutral">
      {minutes > 0 ? t('desk.age.minutes', { number: minutes }) : t('desk.age.new')}
    </Badge>
  );
}

export function useHolderText({ takenBy }: WorkItem): string {
  const { t } = useTranslation();
  const mine = useSession().admin?.email;
  if (!takenBy) return t('desk.holder.nobody');
  return takenBy === mine ? t('desk.holder.you') : t('desk.holder.other', { name: takenBy });
}

export function WorkRow({ item, now }: { item: WorkItem; now: string }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const holder = useHolderText(item);
  const { kind, customerName, reference, amount, openedAt, takenBy } = item;
  const parts = [customerName, reference, amount && money(amount)].filter(Boolean);
  return (
    <li className="desk-row">
      <IconDisc name={kinds[kind].icon} />
      <div>
        <Link to={workPath(item)}>
          {t(`desk.kinds.${kind}.title`)}{' '}
          <span className="small muted">
            {parts.map((part, at) => (
              <Fragment key={at}>
                {at > 0 && ' · '}
                <span>{part}</span>
              </Fragment>
            ))}
          </span>
        </Link>
        {takenBy && <p className="small desk-holder">{holder}</p>}
      </div>
      <Age openedAt={openedAt} now={now} />
    </li>
  );
}
