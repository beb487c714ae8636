import { useState, type ReactNode } from 'react';
import { columnKey } from '#foundation/column-key.ts';
import type { RateGrid } from '../../protocol.ts';
import { Bars, type Bar } from '../browsing/bars.tsx';
import { cellText } from './grid.tsx';

type Column = RateGrid['columns'][number];

/** A longer table is shown by how its values are spread. */
const mostBars = 60;
const ranges = 12;

/** Each key, with the two columns of a band together. */
function keysIn(columns: Column[]): { name: string; labelOf: (row: number) => string }[] {
  const keys = columns.filter(({ role }) => role === 'key');
  const endOf = ({ heading }: Column): Column | undefined =>
    keys.find(
      (each) =>
        each.heading !== heading &&
        columnKey(each.heading) === columnKey(heading).replace(/from$/, 'to'),
    );
  return keys
    .filter((column) => !keys.some((other) => endOf(other) === column))
    .map((column) => {
      const end = endOf(column);
      const labelOf = (row: number): string => {
        const [from, to] = [cellText(column.cells[row]), cellText((end ?? column).cells[row])];
        if (from === to) return from || 'any';
        return from && to ? `${from}–${to}` : from ? `${from}+` : `≤ ${to}`;
      };
      return { name: end ? column.heading.replace(/[\s_-]*from$/i, '') : column.heading, labelOf };
    });
}

function spreadOf(cells: Column['cells']): Bar[] {
  const values = cells.filter((cell) => typeof cell === 'number').sort((a, b) => a - b);
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const step = (most - least) / ranges;
  const edge = (at: number): number => Number((least + at * step).toPrecision(3));
  const bars = Array.from({ length: step ? ranges : 1 }, (_, at) => ({
    label: `${edge(at)}–${edge(at + 1)}`,
    value: 0,
  }));
  for (const value of values) {
    const bar = bars[step ? Math.min(ranges - 1, Math.floor((value - least) / step)) : 0];
    if (bar) bar.value += 1;
  }
  return bars;
}

export function RateChart({ grid: { columns, lines } }: { grid: RateGrid }): ReactNode {
  const [chosen, choose] = useState('');
  const numeric = columns.filter(
    ({ role, cells }) => role === 'value' && cells.some((cell) => typeof cell === 'number'),
  );
  const column = numeric.find(({ heading }) => heading === chosen) ?? numeric[0];
  if (!column) return null;
  const spread = lines.length > mostBars && spreadOf(column.cells);
  const keys = keysIn(columns);
  const chart = spread
    ? { caption: `Rows, by their ${column.heading}`, unit: 'Rows', bars: spread }
    : {
        caption: [column.heading, keys.map(({ name }) => name).join(' and ')]
          .filter(Boolean)
          .join(' by '),
        unit: column.heading,
        bars: lines.map((_, row) => ({
          label: keys.map(({ labelOf }) => labelOf(row)).join(', '),
          value: Number(column.cells[row]),
        })),
      };
  return (
    <Bars {...chart}>
      {numeric.length > 1 && (
        <select
          className="pv-input"
          aria-label="Column to chart"
          value={column.heading}
          onChange={({ target }) => choose(target.value)}
        >
          {numeric.map(({ heading }) => (
            <option key={heading}>{heading}</option>
          ))}
        </select>
      )}
    </Bars>
  );
}
