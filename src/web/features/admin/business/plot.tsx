// Every place is a percentage, so it fits any width unmeasured. Its table says the same in words.
import { useState, type ReactNode } from 'react';
import { sum } from '#domain/money.ts';
import { ticksFor } from './measures.ts';
import './plot.css';

interface Piece {
  id: string;
  value: number;
  fill: string;
}

interface PlotProps {
  columns: { key: string; label: string; pieces: Piece[] }[];
  /** Shares of one, joined by a line. Otherwise the pieces of each column are stacked. */
  isShare: boolean;
  tickLabel: (value: number) => string;
  tipFor: (index: number) => ReactNode;
}

const mostLabels = 4;
const widestBar = 14;

/** How far from nought these reach, upwards for a `sign` of 1 and downwards for -1. */
const reachOf = (pieces: Piece[], sign: number): number =>
  sum(pieces.map(({ value }) => (Math.sign(value) === sign ? value : 0)));

export function Plot({ columns, isShare, tickLabel, tipFor }: PlotProps): ReactNode {
  const [pointed, setPointed] = useState<number>();
  const reaches = columns.flatMap(({ pieces }) => [reachOf(pieces, 1), reachOf(pieces, -1)]);
  const ticks = ticksFor(Math.min(...reaches), Math.max(...reaches), isShare ? 0.01 : 1);
  const [top, bottom] = [Math.max(...ticks), Math.min(...ticks)];
  const step = 100 / columns.length;
  const barWidth = Math.min(0.72 * step, widestBar);
  const x = (index: number, width = 0): string => `${(index + 0.5) * step - width / 2}%`;
  const tall = (size: number): string => `${(100 * size) / (top - bottom)}%`;
  const y = (value: number): string => tall(top - value);
  const labelStep = Math.ceil(columns.length / mostLabels);

  function bar({ id, value, fill }: Piece, at: number, pieces: Piece[], index: number): ReactNode {
    const base = reachOf(pieces.slice(0, at), Math.sign(value));
    const upper = y(base + Math.max(value, 0));
    return (
      <rect
        key={id}
        x={x(index, barWidth)}
        width={`${barWidth}%`}
        y={upper}
        height={tall(Math.abs(value))}
        fill={fill}
      />
    );
  }
  function point({ id, value }: Piece, index: number): ReactNode {
    const next = columns[index + 1]?.pieces[0];
    return (
      <g key={id} className="plot-line">
        {next && <line x1={x(index)} y1={y(value)} x2={x(index + 1)} y2={y(next.value)} />}
        <circle cx={x(index)} cy={y(value)} r="3" />
      </g>
    );
  }

  return (
    <div className="plot" aria-hidden>
      <svg onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}>
        {ticks.map((tick) => (
          <g key={tick} className="plot-tick" data-zero={tick === 0}>
            <line x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x="-8" y={y(tick)} dy="4">
              {tickLabel(tick)}
            </text>
          </g>
        ))}
        {columns.map(({ key, label, pieces }, index) => (
          <g key={key} onPointerEnter={() => setPointed(index)}>
            <rect
              className="plot-column"
              data-pointed={index === pointed}
              x={x(index, step)}
              width={`${step}%`}
              height="100%"
            />
            {pieces.map((piece, at) =>
              isShare ? point(piece, index) : bar(piece, at, pieces, index),
            )}
            {index % labelStep === Math.floor((labelStep - 1) / 2) && (
              <text x={x(index)} y="100%" dy="20">
                {label}
              </text>
            )}
          </g>
        ))}
      </svg>
      {pointed !== undefined && columns[pointed] && (
        <div className="plot-tip" style={pointed * step > 50 ? { left: 0 } : { right: 0 }}>
          {tipFor(pointed)}
        </div>
      )}
    </div>
  );
}
