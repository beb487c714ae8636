import type { ReactNode } from 'react';
import './summary-card.css';

interface SummaryCardProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function SummaryCard({ title, action, children }: SummaryCardProps): ReactNode {
  return (
    <section className="card summary-card">
      <div className="spread summary-card-header">
        <h3>{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}
