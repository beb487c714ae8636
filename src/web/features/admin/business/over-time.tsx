import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Business, BusinessFigures } from '#schemas/generated/api.ts';
import { Chart } from './chart.tsx';
import { FigureTable } from './figure-table.tsx';
import { Fills, Key } from './fills.tsx';
import type { Filters } from './filters.ts';
import { measures, useMeasureFormat, valueOf } from './measures.ts';
import { partsOf } from './parts.ts';

export function Headlines({ total }: { total: BusinessFigures }): ReactNode {
  const { t } = useTranslation();
  const format = useMeasureFormat();
  return (
    <dl className="business-headlines on-dark">
      {measures.map((measure) => (
        <div key={measure}>
          <dt>{t(`business.measures.${measure}.name`)}</dt>
          <dd>{format(measure, valueOf(measure, total), 'rounded')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function OverTime(props: { business: Business; split: Filters['split'] }): ReactNode {
  const { t } = useTranslation();
  const format = useMeasureFormat();
  const { business, split } = props;
  const parts = partsOf(business, split, t);
  return (
    <section className="stack">
      <Fills />
      <div className="spread spread-wrap">
        <h2>{t('business.overTime')}</h2>
        <p className="business-legend" aria-hidden>
          {parts.map((part) => (
            <Key key={part.id} {...part} />
          ))}
        </p>
      </div>
      <div className="business-charts">
        {measures.map((measure) => (
          <Chart key={measure} measure={measure} business={business} parts={parts} />
        ))}
      </div>
      <div className="card business-parts">
        <FigureTable
          name={t(`business.by.${split}`)}
          headings={[
            t(`business.filters.options.${split}`),
            ...measures.map((measure) => t(`business.measures.${measure}.name`)),
          ]}
          rows={parts.map((part) => ({
            key: part.id,
            heading: <Key {...part} />,
            cells: measures.map((measure) => format(measure, valueOf(measure, part.series.total))),
          }))}
        />
      </div>
    </section>
  );
}
