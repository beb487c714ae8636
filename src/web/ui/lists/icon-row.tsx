import type { ReactNode } from 'react';
import { IconDisc, type IconName } from '../icon.tsx';
import './icon-row.css';

interface IconRowProps {
  icon: IconName;
  title: string;
  /** At the far end, such as a Change link. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function IconRow({ icon, title, actions, children }: IconRowProps): ReactNode {
  return (
    <li className="icon-row">
      <IconDisc name={icon} />
      <div className="icon-row-body">
        <div className="icon-row-text">
          <p className="icon-row-title">{title}</p>
          {children}
        </div>
        {actions && <div className="icon-row-actions">{actions}</div>}
      </div>
    </li>
  );
}

export function IconRows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="plain-list card icon-rows">{children}</ul>;
}
