import type { ReactNode } from 'react';
import type { Answers } from '#schemas/generated/config.ts';
import { evaluate } from '../engine/evaluate.ts';
import { summarise, type SummaryRow } from '../engine/words/summary.ts';
import { AnswerText } from './parts/answer-text.tsx';
import { useRenderer } from './renderer-provider.tsx';
import { rootPlace } from '../engine/places.ts';
import './styles/summary.css';

export interface AnswerSummaryProps {
  formId: string;
  /** One entry of a repeating section. Without it, all are listed. */
  entry?: number;
  /** Every saved answer, by section id. */
  answers: Answers;
}

export function SummaryList({ rows }: { rows: readonly SummaryRow[] }): ReactNode {
  const { translate } = useRenderer().voice;
  // A rule sets each entry of a loop apart from what is around it.
  const entryOf = (row?: SummaryRow): string | undefined => row?.place.parent?.entry;
  const rowsWithBreaks = rows.map((row, at) => ({
    ...row,
    breaks: at > 0 && entryOf(row) !== entryOf(rows[at - 1]),
  }));
  return (
    <dl className="cf-summary">
      {rowsWithBreaks.map(({ place, shortLabel, text, breaks }) => (
        <div key={place.path} className={breaks ? 'cf-summary-break' : undefined}>
          <dt>{shortLabel}</dt>
          <dd>
            <AnswerText text={text ?? translate('form.notAnswered')} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The questions that this viewer is asked in a form, each with its answer in words. */
export function AnswerSummary({ formId, entry, answers }: AnswerSummaryProps): ReactNode {
  const { environment, voice } = useRenderer();
  const root = rootPlace(environment.questionnaire, formId, entry);
  return <SummaryList rows={summarise(evaluate(environment, answers), root, voice)} />;
}
