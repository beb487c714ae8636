import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import './page.css';
import './skeleton.css';

/** Holds the room of something that is loading, so that nothing moves when it comes. */
export function Skeleton({ height, width }: { height: string; width?: string }): ReactNode {
  return <div className="skeleton" style={{ height, width }} />;
}

export function PageSkeleton(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="page site-width" role="status">
      <div className="page-main stack">
        <span className="visually-hidden">{t('shell.loading')}</span>
        <Skeleton height="2.75rem" width="60%" />
        <Skeleton height="1.5rem" width="85%" />
        <Skeleton height="24rem" />
      </div>
    </div>
  );
}
