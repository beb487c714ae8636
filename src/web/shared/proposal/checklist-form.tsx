import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, RendererProvider } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useProposalAnswers } from './answer-rows.ts';
import { useOpenProposal } from './open-proposal.tsx';

interface ChecklistFormProps {
  formId: string;
  /** The form's own wording unless given. */
  submitLabel?: string;
  onSubmit: (data: Answers) => Promise<void>;
}

/** Asks a form whose answers are no part of the disclosure, so are given afresh each time. */
export function ChecklistForm({ formId, submitLabel, onSubmit }: ChecklistFormProps): ReactNode {
  const { t } = useTranslation();
  const renderer = useProposalRenderer();
  const answers = useProposalAnswers();
  const { wording } = formOf(useOpenProposal().product, formId);
  return (
    <RendererProvider {...renderer}>
      <Form
        formId={formId}
        answers={answers}
        submitLabel={submitLabel ?? wording.submit ?? t('disclosure.continue')}
        onSubmit={onSubmit}
      />
    </RendererProvider>
  );
}
