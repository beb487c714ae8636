import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { questionPath } from '#web/shared/navigation/paths.ts';
import { usePurchase } from '#web/shared/payment/use-purchase.tsx';
import { useScheduleChoice } from '#web/shared/pricing/schedule-choice.ts';
import { useScreenAfterAddOns } from '#web/shared/proposal/after-add-ons.ts';
import { rowsNamed, useAnswerRows } from '#web/shared/proposal/answer-rows.ts';
import { ChecklistForm } from '#web/shared/proposal/checklist-form.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { ChangeLink } from '#web/ui/change-link.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';

interface ConfirmationProps {
  formId: string;
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

/** Shows the details that are about to be checked, since a slip in one would fail the check. */
function Confirmation({ formId, onConfirm, onClose }: ConfirmationProps): ReactNode {
  const { product, disclosure, basePath } = useOpenProposal();
  const { wording } = formOf(product, formId);
  const { firstName, lastName, dateOfBirth, address } = product.roles;
  const rows = rowsNamed(useAnswerRows(), [firstName, lastName, dateOfBirth, address]);
  return (
    <FormModal title={wording.heading ?? wording.title} intro={wording.intro} onClose={onClose}>
      <DetailList>
        {rows.map(({ place, shortLabel, text }) => (
          <Detail
            key={place.path}
            label={shortLabel}
            action={
              <ChangeLink
                what={shortLabel}
                to={questionPath(basePath, disclosure, place, 'quote')}
              />
            }
          >
            {text}
          </Detail>
        ))}
      </DetailList>
      <ChecklistForm formId={formId} onSubmit={onConfirm} />
    </FormModal>
  );
}

/** The way from the price towards buying, through the identity check. */
export function Continue(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product } = useOpenProposal();
  const { attempt, checkIdentity, goTo, modal } = usePurchase();
  const afterAddOns = useScreenAfterAddOns();
  const { saveSchedule } = useScheduleChoice();
  const [confirming, setConfirming] = useState(false);
  const formId = product.proposalConfirmation;

  async function checkAndGoOn(): Promise<void> {
    await attempt(async () => {
      await saveSchedule();
      const { isClear, review } = await checkIdentity();
      if (!isClear) return { kind: 'identity', review };
      return goTo(coversOnOffer(proposal.quote).length > 0 ? 'addOns' : afterAddOns);
    });
    setConfirming(false);
  }
  const check = useAction(checkAndGoOn);

  return (
    <>
      <Button loading={check.pending} onClick={() => (formId ? setConfirming(true) : check.run())}>
        {t('disclosure.continue')}
      </Button>
      {formId && confirming && (
        <Confirmation
          formId={formId}
          onConfirm={checkAndGoOn}
          onClose={() => setConfirming(false)}
        />
      )}
      {modal}
    </>
  );
}
