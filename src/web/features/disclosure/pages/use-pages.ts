import { useMemo } from 'react';
import { disclosureOf, toSectionAnswers } from '#domain/proposal/state/disclosure.ts';
import {
  evaluate,
  openPages,
  pagesOf,
  rootPlace,
  type Evaluation,
  type OpenPage,
  type Page,
} from '#renderer/engine/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import type { DriverTarget } from '#web/shared/forms/drafts.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';

/** A section, or one driver of it, that is asked page by page. */
export interface Sheet {
  sectionId: string;
  driver?: DriverTarget;
  /** Its address, which each page's is under. A new driver's changes once they are saved. */
  pathIn: (proposal: Proposal) => string;
  back: { text: string; to: string } | undefined;
  /** Whose answers they are, when that is not the policyholder. */
  caption?: string;
  submitLabel: string;
  /** Leaving it asks for a price. */
  applyRating: boolean;
  leave: (saved: Proposal) => void;
}

export interface Pages {
  all: Page[];
  open: OpenPage[];
  evaluation: Evaluation;
  openIn: (saved: Proposal) => OpenPage[];
}

export function usePages({ sectionId, driver }: Sheet): Pages {
  const { proposal, product } = useOpenProposal();
  const { environment } = useProposalRenderer();
  const { form } = formOf(product, sectionId);
  const all = useMemo(() => pagesOf(form), [form]);
  const root = rootPlace(environment.questionnaire, sectionId, driver?.entry);
  const evaluationOf = ({ quote }: Proposal): Evaluation =>
    evaluate(environment, toSectionAnswers(product.sections, disclosureOf(quote)));
  const evaluation = evaluationOf(proposal);
  return {
    all,
    open: openPages(evaluation, root, all),
    evaluation,
    openIn: (saved) => openPages(evaluationOf(saved), root, all),
  };
}
