import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Funnel } from '#schemas/generated/api.ts';
import type { Row } from './funnel-rows.ts';
import { shareOf, useDates, useMeasureFormat } from './measures.ts';

interface ComparisonProps {
  heading: string;
  intro: string;
  /** The heading of the first column. */
  subject: string;
  funnels: Funnel[];
  rows: Row[];
}

function Bar({ cell }: { cell: Row['cells'][number] }): ReactNode {
  const { t } = useTranslation();
  const format = useMeasureFormat();
  if (!cell) return <span className="small muted">{t('business.funnel.absent')}</span>;
  const share = shareOf(cell.count, cell.of);
  return (
    <div className="funnel-bar">
      <span className="funnel-track">
        <i style={{ width: `${100 * Math.min(1, share)}%` }} />
      </span>
      <b>{format('conversion', share, 'rounded')}</b> <span>{format('quotes', cell.count)}</span>
    </div>
  );
}

/** A table whose cells are bars, with a column for each release. */
export function Comparison({ heading, intro, subject, funnels, rows }: ComparisonProps): ReactNode {
  const { t } = useTranslation();
  const dates = useDates();
  return (
    <div className="card funnel">
      <h3>{heading}</h3>
      <p className="small muted">{intro}</p>
      {rows.length > 0 && (
        <table aria-label={heading}>
          <thead>
            <tr>
              <th scope="col">{subject}</th>
              {funnels.map(({ release: { configHash, firstUsedOn, lastUsedOn } }, index) => (
                <th key={configHash} scope="col">
                  {funnels.length > 1 && (
                    <b>{t(`business.releases.questions.${index ? 'release' : 'before'}.label`)}</b>
                  )}{' '}
                  {dates(firstUsedOn, lastUsedOn)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, kind, label, effect, cells }) => (
              <tr key={id} className={`funnel-${kind}`}>
                <th scope="row">
                  {label}{' '}
                  {effect && (
                    <small>
                      {effect} <code>{id}</code>
                    </small>
                  )}
                </th>
                {funnels.map(({ release }, index) => (
                  <td key={release.configHash}>
                    <Bar cell={cells[index]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
