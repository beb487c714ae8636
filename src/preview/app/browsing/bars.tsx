import type { ReactNode } from 'react';
import { BarChart } from '@mui/x-charts/BarChart';

export interface Bar {
  label: string;
  value: number;
  color?: string;
}

const accent = '#6366f1';
const mostLabelled = 16;

export function Bars(props: {
  caption: string;
  unit: string;
  bars: Bar[];
  children?: ReactNode;
}): ReactNode {
  const { caption, unit, bars, children } = props;
  // By place, since two bars may have one label.
  const places = bars.map((_, at) => at);
  const summary = bars.map(({ label, value }) => `${label}: ${value}`).join('; ');
  return (
    <figure className="pv-card pv-chart">
      <figcaption className="pv-row">
        {caption} {children}
      </figcaption>
      <div role="img" aria-label={summary}>
        <BarChart
          height={220}
          margin={{ top: 12, right: 8, bottom: 0, left: 0 }}
          borderRadius={4}
          grid={{ horizontal: true }}
          hideLegend
          skipAnimation
          disableKeyboardNavigation
          series={[
            {
              label: unit,
              data: bars.map(({ value }) => value),
              ...(bars.length <= mostLabelled && {
                barLabel: 'value',
                barLabelPlacement: 'outside',
              }),
            },
          ]}
          xAxis={[
            {
              data: places,
              valueFormatter: (at: number) => bars[at]?.label ?? '',
              categoryGapRatio: 0.3,
              disableTicks: true,
              colorMap: {
                type: 'ordinal',
                values: places,
                colors: bars.map(({ color = accent }) => color),
              },
            },
          ]}
          yAxis={[
            {
              disableLine: true,
              disableTicks: true,
              max: 1.15 * Math.max(0, ...bars.map(({ value }) => value)),
            },
          ]}
        />
      </div>
    </figure>
  );
}
