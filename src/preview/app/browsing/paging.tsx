import { useState, type ReactNode } from 'react';
import { Button } from '../shell/controls.tsx';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

/** One page of a long list, and the buttons that turn it. Another `subject` starts at the top. */
export function usePage<Item>(
  items: readonly Item[],
  size: number,
  subject: string,
): { shown: Item[]; pager: ReactNode } {
  const [turned, setTurned] = useState({ subject, page: 0 });
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = turned.subject === subject ? Math.min(turned.page, last) : 0;
  const shown = items.slice(page * size, (page + 1) * size);
  const [from, to, all] = [page * size + 1, page * size + shown.length, items.length].map((each) =>
    each.toLocaleString('en-GB'),
  );
  const button = (label: string, next: number): ReactNode => (
    <Button
      aria-disabled={next < 0 || next > last}
      onClick={() => setTurned({ subject, page: Math.max(0, Math.min(next, last)) })}
    >
      {label}
    </Button>
  );
  const pager = last > 0 && (
    <div className="pv-buttons pv-pager">
      <span role="status">
        {from} to {to} of {all}
      </span>
      {button('Previous', page - 1)}
      {button('Next', page + 1)}
    </div>
  );
  return { shown, pager };
}
