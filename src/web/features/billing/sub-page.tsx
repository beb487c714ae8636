import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Icon } from '#web/ui/icon.tsx';
import { usePageArrival } from '#web/ui/use-page-arrival.ts';

interface SubPageProps {
  heading: string;
  /** Beside the heading. */
  mark?: ReactNode;
  children: ReactNode;
}

/** A page within the billing tab, with the way back to it. */
export function SubPage({ heading, mark, children }: SubPageProps): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenPolicy();
  const headingRef = usePageArrival(heading);
  return (
    <section className="stack">
      <div>
        <Link className="page-back" to={`${basePath}/billing`}>
          <Icon name="back" />
          {t('bills.back')}
        </Link>
        <div className="spread spread-wrap bill-heading">
          <h2 ref={headingRef} tabIndex={-1}>
            {heading}
          </h2>
          {mark}
        </div>
      </div>
      {children}
    </section>
  );
}
