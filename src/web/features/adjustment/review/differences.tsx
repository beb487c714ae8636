import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Difference } from '#schemas/generated/api.ts';

function DifferenceRow({ label, before, after }: Difference): ReactNode {
  const { t } = useTranslation();
  if (before === undefined) {
    return (
      <div className="difference difference-new">
        <dt>{label}</dt>
        <dd>{after}</dd>
      </div>
    );
  }
  return (
    <div className="difference">
      <dt>{label}</dt>
      <dd className="difference-before">
        <span className="eyebrow">{t('adjustment.differences.before')}</span> {before}
      </dd>
      <dd>
        <span className="eyebrow">{t('adjustment.differences.after')}</span>{' '}
        {after ?? t('adjustment.differences.gone')}
      </dd>
    </div>
  );
}

/** Each old answer beside the new one, under the section or driver that it is about. */
export function Differences({ differences }: { differences: readonly Difference[] }): ReactNode {
  const { t } = useTranslation();
  const subjects = [...new Set(differences.map(({ subject }) => subject))];
  return (
    <section className="stack">
      <h2>{t('adjustment.differences.heading')}</h2>
      {subjects.length === 0 && <p className="card muted">{t('adjustment.differences.none')}</p>}
      {subjects.map((subject) => (
        <div key={subject} className="card differences">
          <h3>{subject}</h3>
          <dl>
            {differences
              .filter((difference) => difference.subject === subject)
              .map((difference, index) => (
                <DifferenceRow key={index} {...difference} />
              ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
