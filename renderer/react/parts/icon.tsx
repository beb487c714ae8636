import type { ReactNode } from 'react';

const circle = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z';

const paths = {
  add: 'M12 5v14M5 12h14',
  alert: `${circle}M12 7.5V13M12 16.5v.01`,
  close: 'M6 6l12 12M18 6 6 18',
  help: `${circle}M9.5 9.5a2.5 2.5 0 1 1 3.6 2.25c-.7.350-1.1.900-1.1 1.55M12 16.5v.01`,
  info: `${circle}M12 11v5.5M12 7.5v.01`,
  lock: 'M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  next: 'm9 6 6 6-6 6',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.5 15.5 20 20',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
};

/** Decoration only: the words beside it say the same. */
export function Icon({ name }: { name: keyof typeof paths }): ReactNode {
  return (
    <svg
      className="cf-icon"
      viewBox="0 0 24 24"
      width="20"
      height="20"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={paths[name]} />
    </svg>
  );
}
