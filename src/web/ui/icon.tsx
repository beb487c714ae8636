import type { ReactNode } from 'react';
import { useSite } from './site.ts';
import './icon.css';

const ring = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z';

const outlines = {
  alert: `${ring}M12 7.5v5.5M12 16.4v.1`,
  back: 'M19 12H5m6-6-6 6 6 6',
  bank: 'M3.5 9.5 12 4l8.5 5.5ZM6 12.5v4.5m4-4.5v4.5m4-4.5v4.5m4-4.5v4.5M3.5 20h17',
  calendar: 'M4 6h16v14H4Zm0 4.5h16M8 3.5V7m8-3.5V7',
  car: 'M5 17H3v-5l2.2-5.2A1.3 1.3 0 0 1 6.4 6h11.2a1.3 1.3 0 0 1 1.2.8L21 12v5h-2M3 12h18M5 17v2h2.5v-2h9v2H19v-2M6.5 14.5h.5m10 0h.5',
  van: 'M5 17H2.5V6H16l3.2 5 2.3 1v5H19m-10 0h6M14 6v5h5.2M5 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0m10 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  motorcycle:
    'M2 16a3 3 0 1 0 6 0 3 3 0 1 0-6 0m14 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0m3 0L15.5 6H13M4 10.5h5l2 1.5 2-2h3.9M5 16h7.5l4.4-6',
  card: 'M3 5.5h18v13H3ZM3 10h18M6.5 15H10',
  chat: 'M4 5h16v11H10l-4 4v-4H4Z',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  chevron: 'm6 9 6 6 6-6',
  clock: `${ring}M12 7.5V12l3 2`,
  copy: 'M9 9h11v11H9ZM15 9V4H4v11h5',
  cross: 'M6 6l12 12M18 6 6 18',
  exit: 'M10 4H5v16h5M10 12h10m-4-4 4 4-4 4',
  document: 'M6 3h8l4 4v14H6ZM14 3v4h4M9 12h6m-6 4h6',
  external: 'M14 5h5v5m0-5-8 8M18 14v5H5V6h5',
  help: `${ring}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.6v.1`,
  home: 'M4 11l8-7 8 7v9h-5.5v-6h-5v6H4Z',
  info: `${ring}M12 11v5.5M12 7.6v.1`,
  lock: 'M5.5 10.5h13V20h-13Zm3 0V7.5a3.5 3.5 0 0 1 7 0v3',
  mail: 'M3 5.5h18v13H3Zm0 1 9 7 9-7',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M12 4.5a.8.8 0 1 0 .01 0ZM12 11.2a.8.8 0 1 0 .01 0ZM12 17.9a.8.8 0 1 0 .01 0Z',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20.5a7.5 6 0 0 1 15 0',
  phone:
    'M5 4h4l1.5 4.5L8.3 10a11 11 0 0 0 5.7 5.7l1.5-2.2L20 15v4a1.5 1.5 0 0 1-1.5 1.5A15.5 15.5 0 0 1 3.5 5.5 1.5 1.5 0 0 1 5 4Z',
  plus: 'M12 5v14M5 12h14',
  shield: 'M12 3 4.5 6v6c0 4.4 3 7.6 7.5 9 4.5-1.4 7.5-4.6 7.5-9V6Zm-3.2 9 2.3 2.3 4.2-4.5',
  trash: 'M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10 11v5.5m4-5.5v5.5',
  upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M4.5 15v5h15v-5',
};

/** `vehicle` is whichever the brand insures. */
export type IconName = keyof typeof outlines | 'vehicle';

function VehicleOutline(): ReactNode {
  return <path d={outlines[useSite().theme.vehicleIcon ?? 'car']} />;
}

/** Decoration beside words, at the size and colour of its text. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      className="icon"
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.7"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {name === 'vehicle' ? <VehicleOutline /> : <path d={outlines[name]} />}
    </svg>
  );
}

/** An icon on a tinted disc, to lead a card or a row. */
export function IconDisc({ name }: { name: IconName }): ReactNode {
  return (
    <span className="icon-disc">
      <Icon name={name} />
    </span>
  );
}
