import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#renderer/engine/index.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { questionPath, screenPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { useAnswerRows, type AnswerRow } from '#web/shared/proposal/answer-rows.ts';
import { runsOf, sectionEntryOf } from '#web/shared/proposal/answers/answer-groups.ts';
import { AnswerList, useChangeLinkFocus } from '#web/shared/proposal/answers/answer-list.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { ChangeLink } from '#web/ui/change-link.tsx';
import { SummaryCard } from '#web/ui/lists/summary-card.tsx';

interface RowsProps {
  rows: readonly AnswerRow[];
  /** Whose answers they are, when that is not the policyholder. */
  driver?: string;
}

function Rows({ rows, driver }: RowsProps): ReactNode {
  const { product, disclosure, basePath } = useOpenProposal();
  const pathTo = (place: Place): string =>
    place.question.formId === product.beforeWeBegin
      ? `${screenPath(basePath, 'eligibility')}?return=summary#${place.path}`
      : questionPath(basePath, disclosure, place, 'summary');
  return <AnswerList {...{ rows, driver, pathTo }} />;
}

function Drivers({ sectionId, rows }: RowsProps & { sectionId: string }): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, basePath } = useOpenProposal();
  const { title } = formOf(product, sectionId).wording;
  const names = proposal.quote.insuredProfiles
    .filter(({ policyholder }) => !policyholder)
    .map((driver) => fullNameOf(driver) ?? t('disclosure.drivers.noName'));
  const change = <ChangeLink what={title} to={sectionPath(basePath, sectionId, 'summary')} />;
  return (
    <>
      <SummaryCard title={title} action={change}>
        <p className="summary-card-text">{names.join(', ') || t('summary.none')}</p>
      </SummaryCard>
      {runsOf(rows, sectionEntryOf).map(({ owner, rows: own }, index) => (
        <SummaryCard key={owner?.path} title={names[index] ?? title}>
          <Rows rows={own} driver={names[index]} />
        </SummaryCard>
      ))}
    </>
  );
}

/** Every answer, as the configuration words it. */
export function Answers(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product } = useOpenProposal();
  const allRows = useAnswerRows();
  useChangeLinkFocus();
  return (
    <section className="stack">
      <h2>{t('summary.answers')}</h2>
      {proposal.sections.map(({ id }) => {
        const { form, wording } = formOf(product, id);
        const rows = allRows.filter(({ place }) => place.question.formId === id);
        if (form.source === 'PROMOTION') return null;
        if (form.repeat) return <Drivers key={id} sectionId={id} rows={rows} />;
        return (
          <SummaryCard key={id} title={wording.title}>
            <Rows rows={rows} />
          </SummaryCard>
        );
      })}
    </section>
  );
}
