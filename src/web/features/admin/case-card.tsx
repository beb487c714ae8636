import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { NumberPlate } from '#web/ui/number-plate.tsx';

interface CaseCardProps {
  title: string;
  /** Absent when its scheme is no longer on the site. */
  to: string | undefined;
  registration: string | undefined;
  badge: ReactNode;
  children: ReactNode;
}

/** One policy or quote in a customer's file. */
export function CaseCard({ title, to, registration, badge, children }: CaseCardProps): ReactNode {
  return (
    <section className="card admin-case" aria-label={title}>
      <header className="admin-row">
        <h2>{to ? <Link to={to}>{title}</Link> : title}</h2>
        {registration && <NumberPlate registration={registration} />}
        {badge}
      </header>
      {children}
    </section>
  );
}
