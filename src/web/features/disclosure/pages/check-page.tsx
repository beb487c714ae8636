import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { sheetOf, type Place } from '#renderer/engine/index.ts';
import { Button } from '#renderer/react/index.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { fromCheck } from '#web/shared/navigation/paths.ts';
import { AnswerList, useChangeLinkFocus } from '#web/shared/proposal/answers/answer-list.tsx';
import { useAnswerRows } from '#web/shared/proposal/answer-rows.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { DisclosurePage } from '../disclosure-page.tsx';
import type { Pages, Sheet } from './use-pages.ts';

/** The end of a split section: every answer, with a link to change it. */
export function CheckPage({ sheet, pages }: { sheet: Sheet; pages: Pages }): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const { proposal, product, save } = useOpenProposal();
  const { sectionId, driver, applyRating } = sheet;
  const path = sheet.pathIn(proposal);
  const rows = useAnswerRows().filter(
    ({ place }) =>
      place.question.formId === sectionId && sheetOf(place).entry === driver?.entry.toString(),
  );
  const finish = useAction(async () =>
    sheet.leave(applyRating ? await save({ applyRating }) : proposal),
  );
  useChangeLinkFocus();
  const last = pages.open.at(-1);
  const goesBack = last && !query.has('return');
  query.set(fromCheck, '');
  const pathTo = (place: Place): string => `${path}?${query.toString()}#${place.path}`;
  return (
    <DisclosurePage
      sectionId={sectionId}
      back={goesBack ? { text: t('disclosure.back'), to: `${path}/${last.id}` } : sheet.back}
      heading={t('disclosure.check')}
      upperHeader={sheet.caption ?? formOf(product, sectionId).wording.title}
    >
      <div className="card">
        <AnswerList rows={rows} pathTo={pathTo} entryHeading="h2" />
      </div>
      <div className="actions">
        <Button loading={finish.pending} onClick={() => finish.run()}>
          {sheet.submitLabel}
        </Button>
      </div>
    </DisclosurePage>
  );
}
