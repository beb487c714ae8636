import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { checkPage } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { CheckPage } from './check-page.tsx';
import { firstPage } from './page-order.ts';
import { QuestionPage } from './question-page.tsx';
import { usePages, type Sheet } from './use-pages.ts';

/** Shows the page that the address names or, if the answers leave no such page, the one that is due. */
export function PagedSheet(sheet: Sheet): ReactNode {
  const { pageId } = useParams();
  const { search, hash, state } = useLocation();
  const { proposal } = useOpenProposal();
  const pages = usePages(sheet);
  const { open } = pages;
  const page = sheet.driver?.isNew ? open[0] : open.find(({ id }) => id === pageId);
  if (page) return <QuestionPage key={page.id} {...{ sheet, pages, page }} />;
  const isAtEnd = pageId === checkPage;
  if (isAtEnd && !open.some(({ isFaulty }) => isFaulty)) return <CheckPage {...{ sheet, pages }} />;

  const name = hash.split('.')[sheet.driver ? 2 : 1] ?? '';
  const linked = pageId === undefined ? open.find(({ names }) => names.includes(name)) : undefined;
  const due = linked?.id ?? firstPage(open, isAtEnd || state === 'reopened') ?? checkPage;
  return <Navigate to={`${sheet.pathIn(proposal)}/${due}${search}${hash}`} state={state} replace />;
}
