// Each part of a chart has a pattern as well as a colour, so it can be told apart without colour.
import type { ReactNode } from 'react';

const fills = [
  { colour: 'var(--cf-primary)', lines: '' },
  { colour: '#c9701a', lines: 'M0 6 6 0M-1 1 1-1M5 7 7 5' },
  { colour: '#3b93bd', lines: 'M3 3h.01' },
  { colour: '#8a4f9e', lines: 'M0 3h6' },
  { colour: '#5c8f31', lines: 'M0 0 6 6M-1 5 1 7M5-1 7 1' },
  { colour: '#c2456b', lines: 'M3 0v6' },
  { colour: '#6b7280', lines: 'M0 3h6M3 0v6' },
];

export const fillAt = (index: number): string => `url(#fill-${index % fills.length})`;

/** Once on the page, for every chart and key. */
export function Fills(): ReactNode {
  return (
    <svg className="visually-hidden" aria-hidden>
      {fills.map(({ colour, lines }, index) => (
        <pattern
          key={colour}
          id={`fill-${index}`}
          width="6"
          height="6"
          patternUnits="userSpaceOnUse"
        >
          <rect width="6" height="6" fill={colour} />
          <path
            d={lines}
            stroke="#fff"
            strokeOpacity=".7"
            strokeLinecap="round"
            strokeWidth={lines.endsWith('.01') ? 2.4 : 1}
          />
        </pattern>
      ))}
    </svg>
  );
}

export function Key({ name, fill }: { name: string; fill: string }): ReactNode {
  return (
    <span className="business-key">
      <svg width="14" height="14" aria-hidden>
        <rect width="14" height="14" rx="3" fill={fill} />
      </svg>
      {name}
    </span>
  );
}
