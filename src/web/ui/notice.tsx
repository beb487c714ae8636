import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import './notice.css';

interface NoticeProps {
  tone: 'info' | 'warning' | 'error';
  heading?: string;
  children: ReactNode;
}

export function Notice({ tone, heading, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice notice-${tone}`} role={tone === 'info' ? 'note' : 'alert'}>
      <Icon name={tone === 'info' ? 'info' : 'alert'} />
      <div>
        {heading && <p className="notice-heading">{heading}</p>}
        {children}
      </div>
    </div>
  );
}

interface BadgeProps {
  tone: 'info' | 'warning' | 'success';
  children: ReactNode;
}

export function Badge({ tone, children }: BadgeProps): ReactNode {
  return <span className={`badge notice-${tone}`}>{children}</span>;
}
