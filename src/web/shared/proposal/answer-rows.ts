import { useMemo } from 'react';
import { toSectionAnswers } from '#domain/proposal/state/disclosure.ts';
import {
  evaluate,
  formPlace,
  isReadOnly,
  summarise,
  type SummaryRow,
} from '#renderer/engine/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useOpenProposal } from './open-proposal.tsx';

/** The open proposal's answers, by section id. */
export function useProposalAnswers(): Answers {
  const { product, disclosure } = useOpenProposal();
  return useMemo(() => toSectionAnswers(product.sections, disclosure), [product, disclosure]);
}

export interface AnswerRow extends SummaryRow {
  isReadOnly: boolean;
}

/** Every question that this viewer was asked, with its answer in words. */
export function useAnswerRows(): AnswerRow[] {
  const { environment, voice } = useProposalRenderer();
  const answers = useProposalAnswers();
  return useMemo(() => {
    const evaluation = evaluate(environment, answers);
    return environment.questionnaire.sections.flatMap((section) =>
      summarise(evaluation, formPlace(section), voice).map((row) => ({
        ...row,
        isReadOnly: isReadOnly(evaluation, row.place),
      })),
    );
  }, [environment, answers, voice]);
}

/** The rows with these dotted names, leaving aside the additional drivers. */
export function rowsNamed(rows: readonly SummaryRow[], names: readonly string[]): SummaryRow[] {
  return names.flatMap((name) =>
    rows.filter(({ place }) => place.path === `${place.question.formId}.${name}`),
  );
}
