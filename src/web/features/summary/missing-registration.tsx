import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { changesFromForm } from '#domain/proposal/changes/form-changes.ts';
import { toSectionAnswers } from '#domain/proposal/state/disclosure.ts';
import { Form, RendererProvider, type ServerError } from '#renderer/react/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { refusalsFor } from '#web/shared/forms/form-refusals.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { roleQuestion } from '#web/shared/forms/role-question.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';

interface MissingRegistrationProps {
  onSaved: (proposal: Proposal) => Promise<void>;
  onClose: () => void;
}

/** Asks for the plate of the car that was quoted for, and offers to change the car if it is another's. */
export function MissingRegistration({ onSaved, onClose }: MissingRegistrationProps): ReactNode {
  const { t } = useTranslation();
  const renderer = useProposalRenderer();
  const { product, disclosure, basePath, save } = useOpenProposal();
  const { form, wording } = formOf(product, product.missingRegistration);
  const { vehicle } = product.roles;
  const carSection = roleQuestion(renderer.environment.questionnaire, vehicle)?.formId;
  const [isOtherCar, setOtherCar] = useState(false);
  const answers = useMemo(
    () => toSectionAnswers([...product.sections, ...product.forms], disclosure),
    [product, disclosure],
  );

  async function submit(data: Answers): Promise<ServerError[] | undefined> {
    try {
      await onSaved(await save({ changes: changesFromForm(form, data) }));
      return undefined;
    } catch (error) {
      setOtherCar(problemOf(error)?.code === 'plate-mismatch');
      return refusalsFor(form, error);
    }
  }

  const toCar = isOtherCar && carSection && (
    <Link to={sectionPath(basePath, carSection, 'summary')}>{t('summary.otherCar.link')}</Link>
  );
  return (
    <FormModal title={wording.heading ?? wording.title} intro={wording.intro} onClose={onClose}>
      <RendererProvider {...renderer}>
        <Form
          formId={form.id}
          answers={answers}
          submitLabel={wording.submit ?? t('disclosure.continue')}
          actions={toCar}
          onSubmit={submit}
        />
      </RendererProvider>
    </FormModal>
  );
}
