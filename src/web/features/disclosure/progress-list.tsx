import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Icon } from '#web/ui/icon.tsx';
import { disclosureSections, stepsOf } from './journey.ts';
import './progress-list.css';

/** A list with names on a large screen, and a row of markers on a small one. */
export function ProgressList({ currentId }: { currentId: string }): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, basePath } = useOpenProposal();
  const steps = stepsOf(disclosureSections(proposal.sections, product.beforeWeBegin), currentId);
  return (
    <nav className="progress" aria-label={t('disclosure.progress')}>
      <ol className="plain-list">
        {steps.map(({ id, state }, index) => {
          const done = state === 'complete';
          const content = (
            <>
              <span className="progress-marker" aria-hidden>
                {done ? <Icon name="check" /> : index + 1}
              </span>
              <span className="progress-name">{formOf(product, id).wording.title}</span>
              {done && <span className="visually-hidden">{t('disclosure.completed')}</span>}
            </>
          );
          return (
            <li
              key={id}
              className={`progress-${state}`}
              aria-current={state === 'current' ? 'step' : undefined}
            >
              {done || state === 'next' ? (
                <Link to={sectionPath(basePath, id)}>{content}</Link>
              ) : (
                <span>{content}</span>
              )}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
