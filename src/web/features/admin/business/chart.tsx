import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Business, BusinessSeries } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { FigureTable } from './figure-table.tsx';
import { Key } from './fills.tsx';
import { useDates, useMeasureFormat, valueOf, type Measure } from './measures.ts';
import type { Part } from './parts.ts';
import { Plot } from './plot.tsx';

interface ChartProps {
  measure: Measure;
  business: Business;
  parts: Part[];
}

export function Chart({ measure, business: { periods, all }, parts }: ChartProps): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const datesOf = useDates();
  const format = useMeasureFormat();
  const [isTableOpen, setTableOpen] = useState(false);
  const name = t(`business.measures.${measure}.name`);
  const isShare = measure === 'conversion';
  const stacked = isShare ? [{ id: '', fill: '', series: all }] : parts;
  const named = parts.length > 1 ? parts : [];
  const isByMonth =
    periods.length > 1 && periods.slice(1).every(({ from }) => from.endsWith('-01'));

  const figure = (series: BusinessSeries, index: number): string =>
    format(measure, valueOf(measure, series.periods[index]));
  const dates = periods.map(({ from, to }) => datesOf(from, to));
  const columns = periods.map(({ from }, index) => ({
    key: from,
    label: day(from, 'short').replace(isByMonth ? /^\d+ / : /^0| \d+$/g, ''),
    pieces: stacked.flatMap(({ id, fill, series }) => {
      const value = valueOf(measure, series.periods[index]);
      return value === undefined ? [] : { id, fill, value };
    }),
  }));
  const tipFor = (index: number): ReactNode => (
    <>
      <small>{dates[index]}</small>
      <p>
        {name} <b>{figure(all, index)}</b>
      </p>
      {named.map((part) => (
        <p key={part.id}>
          <Key {...part} /> {figure(part.series, index)}
        </p>
      ))}
    </>
  );

  return (
    <div className="card business-chart">
      <h3>{name}</h3>
      <p className="small muted">{t(`business.measures.${measure}.meaning`)}</p>
      <Plot
        columns={columns}
        isShare={isShare}
        tickLabel={(value) => format(measure, value, 'axis')}
        tipFor={tipFor}
      />
      <details onToggle={({ currentTarget }) => setTableOpen(currentTarget.open)}>
        <summary>{t('business.asTable', { name })}</summary>
        {isTableOpen && (
          <FigureTable
            name={name}
            headings={[
              t('business.period'),
              t('business.total'),
              ...named.map((part) => part.name),
            ]}
            rows={periods.map(({ from }, index) => ({
              key: from,
              heading: dates[index],
              cells: [all, ...named.map(({ series }) => series)].map((one) => figure(one, index)),
            }))}
          />
        )}
      </details>
    </div>
  );
}
