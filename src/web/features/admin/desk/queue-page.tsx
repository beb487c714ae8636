import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { sum } from '#domain/money.ts';
import type { WorkCounts, WorkQuery } from '#schemas/generated/api.ts';
import { useWork, useWorkCounts } from '#web/api/work.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { IconDisc } from '#web/ui/icon.tsx';
import { Page } from '#web/ui/page.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { CustomerSearch, ImpersonatePage } from '../impersonate-page.tsx';
import { WorkRow } from './work-row.tsx';
import './desk.css';

const pageSize = 20;

interface View {
  id: string;
  name: string;
  total: number;
  query: WorkQuery;
}

function Items({ view, now }: { view: View; now: string }): ReactNode {
  const { t } = useTranslation();
  const [search] = useSearchParams();
  const { id, total, query } = view;
  const last = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(last, Math.max(1, Math.trunc(Number(search.get('page'))) || 1));
  const offset = (page - 1) * pageSize;
  const { data: items } = useWork({ ...query, offset, limit: pageSize });
  if (!items) return <Skeleton height="20rem" />;
  if (items.length === 0) {
    return (
      <div className="card admin-empty">
        <IconDisc name="check" />
        <h2 className="card-heading">{t('desk.empty.heading')}</h2>
        <p className="muted">{t(id === 'mine' ? 'desk.empty.mine' : 'desk.empty.text')}</p>
      </div>
    );
  }
  return (
    <>
      <ul className="plain-list card desk-rows" aria-label={view.name}>
        {items.map((item) => (
          <WorkRow key={item.itemId} item={item} now={now} />
        ))}
      </ul>
      {last > 1 && (
        <nav className="spread small" aria-label={t('desk.pages.name')}>
          <p className="muted" role="status">
            {t('desk.pages.showing', { from: offset + 1, to: offset + items.length, total })}
          </p>
          <div className="spread">
            {page > 1 && <Link to={`?show=${id}&page=${page - 1}`}>{t('desk.pages.older')}</Link>}
            {page < last && (
              <Link to={`?show=${id}&page=${page + 1}`}>{t('desk.pages.newer')}</Link>
            )}
          </div>
        </nav>
      )}
    </>
  );
}

function Queue({
  counts: { kinds, now },
  permissions,
}: {
  counts: WorkCounts;
  permissions: string[];
}): ReactNode {
  const { t } = useTranslation();
  const shown = useSearchParams()[0].get('show');
  const all = {
    id: 'all',
    name: t('desk.all'),
    total: sum(kinds.map(({ open }) => open)),
    query: {},
  };
  const views: View[] = [
    all,
    {
      id: 'mine',
      name: t('desk.mine'),
      total: sum(kinds.map(({ mine }) => mine)),
      query: { mine: true },
    },
    ...kinds
      .filter(({ kind, open }) => open > 0 || kind === shown)
      .map(({ kind, open }) => ({
        id: kind,
        name: t(`desk.kinds.${kind}.group`),
        total: open,
        query: { kind },
      })),
  ];
  const view = views.find(({ id }) => id === shown) ?? all;
  return (
    <Page variant="wide" heading={t('desk.heading')} subheading={t('desk.intro')}>
      <div className="desk admin-page">
        <nav className="desk-views" aria-label={t('desk.views')}>
          {views.map(({ id, name, total }) => (
            <Link key={id} to={`?show=${id}`} aria-current={id === view.id && 'true'}>
              {name} <span>{total}</span>
            </Link>
          ))}
        </nav>
        <div className="stack">
          <Items view={view} now={now} />
        </div>
        <section className="stack" aria-labelledby="desk-search">
          <h2 id="desk-search" className="card-heading">
            {t('admin.search.heading')}
          </h2>
          <CustomerSearch permissions={permissions} />
        </section>
      </div>
    </Page>
  );
}

/** An admin who may decide nothing has only customers to find. */
export function QueuePage({ permissions }: { permissions: string[] }): ReactNode {
  const { data: counts, error } = useWorkCounts();
  if (!counts) return <PendingPage error={error} />;
  if (counts.kinds.length === 0) return <ImpersonatePage permissions={permissions} />;
  return <Queue counts={counts} permissions={permissions} />;
}
