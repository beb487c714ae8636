import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { NumberPlate } from '#web/ui/number-plate.tsx';

interface CaseCardProps {
  title: string;
  /** Absent when its scheme is no longer on the site. */
  to: string | undefined;
  registration: string | undefined;
  partner: string | undefined;
  badge: ReactNode;
  children: ReactNode;
}

/** One policy or quote in a customer's file. */
export function CaseCard(props: CaseCardProps): ReactNode {
  const { title, to, registration, partner, badge, children } = props;
  const { t } = useTranslation();
  return (
    <section className="card admin-case" aria-label={title}>
      <header className="admin-row">
        <h2>{to ? <Link to={to}>{title}</Link> : title}</h2>
        {registration && <NumberPlate registration={registration} />}
        {badge}
      </header>
      {partner && <p className="small muted">{t('customerFile.partner', { partner })}</p>}
      {children}
    </section>
  );
}
