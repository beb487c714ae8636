import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changesFromForm } from '#domain/proposal/changes/form-changes.ts';
import { toSectionAnswers } from '#domain/proposal/state/disclosure.ts';
import { Form, RendererProvider, type ServerError } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { keeperFor, type DriverTarget } from '#web/shared/forms/drafts.ts';
import { refusalsFor } from '#web/shared/forms/form-refusals.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useOpenPolicy } from '../open-policy.tsx';
import { usePolicyRenderer } from '../use-policy-renderer.ts';
import { useReview, type ReviewTarget } from './use-review.tsx';

interface AdjustmentFormProps extends ReviewTarget {
  formId: string;
  /** In a repeating section: whose answers these are, and their place in the list. */
  profile?: DriverTarget;
}

/** Asks one of the product's forms about the open policy, and opens the review of what changed. */
export function AdjustmentForm({ formId, profile, ...target }: AdjustmentFormProps): ReactNode {
  const { t } = useTranslation();
  const renderer = usePolicyRenderer();
  const { policy, product, disclosure } = useOpenPolicy();
  const keeper = keeperFor(policy.policyId, formId, profile);
  const { openReview, modal } = useReview(target, keeper.name);
  const { form } = formOf(product, formId);
  const answers = useMemo(
    () => toSectionAnswers([...product.sections, ...product.forms], disclosure),
    [product, disclosure],
  );
  // Nothing is saved until the review is confirmed, so the answers stay unsaved even when all is well.
  const submit = (data: Answers): Promise<ServerError[]> =>
    openReview(changesFromForm(form, data, profile, disclosure)).then(
      () => [],
      (error: unknown) => refusalsFor(form, error),
    );
  return (
    <RendererProvider {...renderer}>
      <Form
        key={keeper.name}
        keeper={keeper}
        formId={formId}
        entry={profile?.entry}
        answers={answers}
        submitLabel={t('adjustment.submit')}
        onSubmit={submit}
      />
      {modal}
    </RendererProvider>
  );
}
