import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import './notice.css';

const icons = { info: 'info', success: 'check', warning: 'alert', error: 'alert' } as const;

interface NoticeProps {
  tone: keyof typeof icons;
  heading?: string;
  children: ReactNode;
}

export function Notice({ tone, heading, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice notice-${tone}`} role={icons[tone] === 'alert' ? 'alert' : 'note'}>
      <Icon name={icons[tone]} />
      <div>
        {heading && <p className="notice-heading">{heading}</p>}
        {children}
      </div>
    </div>
  );
}

interface BadgeProps {
  tone: 'info' | 'warning' | 'success' | 'neutral';
  children: ReactNode;
}

export function Badge({ tone, children }: BadgeProps): ReactNode {
  return <span className={`badge notice-${tone}`}>{children}</span>;
}
