import { useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { changesFromForm, withPutBack } from '#domain/proposal/changes/form-changes.ts';
import { toSectionAnswers, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import type { Page } from '#renderer/engine/index.ts';
import { Form, RendererProvider, type ServerError } from '#renderer/react/index.ts';
import type { Change, Proposal } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { keeperFor, type DriverTarget } from '#web/shared/forms/drafts.ts';
import { refusalsFor } from '#web/shared/forms/form-refusals.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useOpenProposal } from './open-proposal.tsx';

interface ProposalFormProps {
  formId: string;
  /** In a repeating section: whose answers these are, and their place in the list. */
  profile?: DriverTarget;
  /** Ask only this page of a section that is split. Keep it stable. */
  page?: Page;
  applyRating?: boolean;
  /** For a form outside the sections: ask afresh, without the saved answers. */
  blank?: boolean;
  /** The form's own wording unless given. */
  submitLabel?: string;
  actions?: ReactNode;
  onSaved: (proposal: Proposal) => Promise<void> | void;
}

/** Asks one of the product's forms, and saves its answers to the open proposal. */
export function ProposalForm(props: ProposalFormProps): ReactNode {
  const { formId, profile, page, applyRating, blank, submitLabel, actions, onSaved } = props;
  const { t } = useTranslation();
  const renderer = useProposalRenderer();
  const { proposal, product, disclosure, save } = useOpenProposal();
  const { form, wording } = formOf(product, formId);
  const answers = useMemo(
    () => toSectionAnswers([...product.sections, ...(blank ? [] : product.forms)], disclosure),
    [product, disclosure, blank],
  );
  const { hash } = useLocation();
  const keeper = keeperFor(proposal.proposalCode, page ? `${formId}/${page.id}` : formId, profile);
  const unanswered = useRef<{ changes: Change[]; over: Disclosure }>(undefined);

  async function submit(data: Answers): Promise<ServerError[] | undefined> {
    const earlier = unanswered.current?.over === disclosure ? unanswered.current.changes : [];
    const changes = withPutBack(changesFromForm(form, data, profile, disclosure), earlier);
    try {
      const saved = await save({ applyRating, changes });
      keeper.forget();
      await onSaved(saved);
      return undefined;
    } catch (error) {
      unanswered.current = problemOf(error) ? undefined : { changes, over: disclosure };
      return refusalsFor(form, error);
    }
  }

  return (
    <RendererProvider {...renderer}>
      <Form
        key={keeper.name}
        keeper={keeper}
        formId={formId}
        entry={profile?.entry}
        only={page?.names}
        answers={answers}
        submitLabel={submitLabel ?? wording.submit ?? t('disclosure.continue')}
        actions={actions}
        startAt={hash.slice(1)}
        onSubmit={submit}
      />
    </RendererProvider>
  );
}
