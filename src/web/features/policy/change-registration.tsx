import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { roleQuestion } from '#web/shared/forms/role-question.ts';
import { AdjustmentForm } from '#web/shared/policy/changes/adjustment-form.tsx';
import { sectionReviewsPath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { usePolicyRenderer } from '#web/shared/policy/use-policy-renderer.ts';
import { InRenewalModal } from '#web/shared/support/support-modal.tsx';

function RegistrationModal(props: { sectionId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { policy, product, basePath } = useOpenPolicy();
  if (policy.management?.inRenewalWindow) return <InRenewalModal onClose={props.onClose} />;
  return (
    <FormModal
      title={t('adjustment.registration.title')}
      intro={t('adjustment.registration.text')}
      onClose={props.onClose}
    >
      <AdjustmentForm
        formId={product.missingRegistration}
        reviewsPath={sectionReviewsPath(basePath, props.sectionId)}
      />
    </FormModal>
  );
}

/** A new plate on the same car. Shown when the section that asks for it can be changed. */
export function ChangeRegistration(): ReactNode {
  const { t } = useTranslation();
  const { policy, product } = useOpenPolicy();
  const { questionnaire } = usePolicyRenderer().environment;
  // A plate that is typed and not yet confirmed is shown again, after a reload or its review.
  const { isOpen, open, close } = useKeptModal(policy.policyId, product.missingRegistration);
  const formId = roleQuestion(questionnaire, product.roles.registration)?.formId;
  const managed = policy.management?.sections.find(({ section }) => section === formId);
  if (!managed) return null;
  return (
    <>
      <button
        className="link-button"
        aria-label={t('adjustment.registration.editNamed')}
        onClick={open}
      >
        {t('adjustment.registration.edit')}
      </button>
      {isOpen && <RegistrationModal sectionId={managed.id} onClose={close} />}
    </>
  );
}
