import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { isList, valueAt } from '#foundation/data.ts';
import { wordingAt, type OpenPage } from '#renderer/engine/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { checkPage, fromCheck } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { DisclosurePage } from '../disclosure-page.tsx';
import { pagesAfter } from './page-order.ts';
import type { Pages, Sheet } from './use-pages.ts';
import './question-page.css';

interface QuestionPageProps {
  sheet: Sheet;
  pages: Pages;
  page: OpenPage;
}

/** One page of a section. Its answers are saved on leaving it, so a reload or another tab has them. */
export function QuestionPage({ sheet, pages, page }: QuestionPageProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { search, hash, state } = useLocation();
  const [query] = useSearchParams();
  const { proposal, product } = useOpenProposal();
  const { voice } = useProposalRenderer();
  const { wording } = formOf(product, sheet.sectionId);
  const hasReturn = query.has('return');
  const isChange = hasReturn || hash !== '';
  const leavesSection = hasReturn && !query.has(fromCheck);
  query.delete(fromCheck);
  const checkPath = (saved: Proposal): string =>
    `${sheet.pathIn(saved)}/${checkPage}?${query.toString()}${hash}`;

  function goOn(saved: Proposal): void {
    const kept = valueAt(state, ['waiting']);
    const [next, ...waiting] = pagesAfter({
      order: pages.all.map(({ id }) => id),
      from: page.id,
      before: pages.open,
      after: pages.openIn(saved),
      waiting: isChange ? (isList(kept) ? kept : []).map(String) : undefined,
    });
    if (!next && leavesSection) return sheet.leave(saved);
    const to = next ? `${sheet.pathIn(saved)}/${next}${search}${hash}` : checkPath(saved);
    // A new driver's first page has no driver in its address, and coming back to it would add another.
    void navigate(to, { state: { waiting }, replace: sheet.driver?.isNew });
  }

  function backTo(): Sheet['back'] {
    const previous = pages.open[pages.open.indexOf(page) - 1];
    if (leavesSection || !(isChange || previous)) return sheet.back;
    const to = isChange ? checkPath(proposal) : `${sheet.pathIn(proposal)}/${previous?.id}`;
    return { text: t('disclosure.back'), to };
  }

  // A tick box's label is part of the box, so it cannot be lifted into the heading.
  const [sole, another] = page.questions;
  const isSole = sole && !another && sole.question.input.type !== 'checkbox';
  const ownHeading = wording.pages?.[page.id];
  const label = isSole && !ownHeading ? wordingAt(pages.evaluation, sole, voice).label : undefined;
  const heading = ownHeading ?? label ?? wording.entryHeading ?? wording.heading ?? wording.title;
  const caption = sheet.caption ?? wording.title;
  return (
    <DisclosurePage
      sectionId={sheet.sectionId}
      back={backTo()}
      heading={heading}
      upperHeader={caption === heading ? undefined : caption}
    >
      <div className={label && 'sole-question'}>
        <ProposalForm
          formId={sheet.sectionId}
          page={pages.all.find(({ id }) => id === page.id)}
          profile={sheet.driver}
          applyRating={hasReturn}
          submitLabel={t('disclosure.continue')}
          onSaved={goOn}
        />
      </div>
    </DisclosurePage>
  );
}
