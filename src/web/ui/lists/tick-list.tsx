import type { ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import './tick-list.css';

export function TickList({ items }: { items: readonly string[] }): ReactNode {
  return (
    <ul className="plain-list tick-list">
      {items.map((item) => (
        <li key={item}>
          <Icon name="check" />
          {item}
        </li>
      ))}
    </ul>
  );
}
