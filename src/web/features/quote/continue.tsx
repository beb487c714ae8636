import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/button.tsx';
import { Modal } from '#renderer/react/modal.tsx';
import { useScreenAfterAddOns } from '#web/app/after-add-ons.ts';
import { rowsNamed, useAnswerRows } from '#web/app/answer-rows.ts';
import { ChecklistForm } from '#web/app/checklist-form.tsx';
import { useOpenProposal } from '#web/app/open-proposal.tsx';
import { questionPath } from '#web/app/paths.ts';
import { formOf } from '#web/app/product-forms.ts';
import { coversOnOffer } from '#web/app/proposal-details.ts';
import { useScheduleChoice } from '#web/app/schedule-choice.ts';
import { useAction } from '#web/app/use-action.ts';
import { usePurchase } from '#web/app/use-purchase.tsx';
import { ChangeLink } from '#web/ui/change-link.tsx';
import { Detail, DetailList } from '#web/ui/detail-list.tsx';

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
    <Modal open tall title={wording.heading ?? wording.title} onClose={onClose}>
      <div className="stack compact-form">
        {wording.intro && <p className="muted">{wording.intro}</p>}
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
      </div>
    </Modal>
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
      if (!(await checkIdentity()).isClear) return { kind: 'identity' };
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
