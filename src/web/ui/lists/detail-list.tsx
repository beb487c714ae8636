import type { ReactNode } from 'react';
import { AnswerText } from '#renderer/react/index.ts';
import './detail-list.css';

interface DetailProps {
  label: string;
  /** At the far end, such as a Change link. */
  action?: ReactNode;
  children: ReactNode;
}

export function Detail({ label, action, children }: DetailProps): ReactNode {
  return (
    <div className="detail">
      <dt>{label}</dt>
      <dd>{typeof children === 'string' ? <AnswerText text={children} /> : children}</dd>
      {action && <dd className="detail-action">{action}</dd>}
    </div>
  );
}

/** Labels beside their values, or above them where there is little room. */
export function DetailList({ children }: { children: ReactNode }): ReactNode {
  return <dl className="detail-list">{children}</dl>;
}
