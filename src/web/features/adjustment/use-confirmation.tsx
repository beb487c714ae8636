import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/button.tsx';
import { Modal } from '#renderer/react/modal.tsx';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useAdjustmentActions } from '#web/api/adjustments.ts';
import { ApiError } from '#web/api/api-error.ts';
import { reportError } from '#web/app/error-reporting.ts';
import { leaveFor } from '#web/app/leave-for.ts';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { SupportModal } from '#web/app/support-modal.tsx';
import { useAction, type Action } from '#web/app/use-action.ts';

export interface ReviewProps {
  adjustment: Adjustment;
  /** The review's own path. */
  path: string;
  /** Where the change was asked for. */
  editPath: string;
}

export interface Confirmation extends Action<[]> {
  modal: ReactNode;
}

function GoneModal({ editPath, onClose }: { editPath: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const again = (
    <Button component={Link} to={editPath}>
      {t('adjustment.gone.again')}
    </Button>
  );
  return (
    <Modal open title={t('adjustment.gone.title')} actions={again} onClose={onClose}>
      <p>{t('adjustment.gone.text')}</p>
    </Modal>
  );
}

/** Confirms an adjustment, by way of the card page if it must be paid for first. */
export function useConfirmation({ adjustment, path, editPath }: ReviewProps): Confirmation {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { basePath, reload } = useOpenPolicy();
  const { commit, cardPage } = useAdjustmentActions();
  const [failure, setFailure] = useState<'gone' | 'busy'>();
  const { adjustmentId, paymentRequired } = adjustment;

  async function pay(): Promise<void> {
    const cancelUrl = `${location.origin}${path}`;
    const successUrl = `${cancelUrl}/result?from=card`;
    await leaveFor((await cardPage(adjustmentId, { successUrl, cancelUrl })).url);
  }

  async function confirm(): Promise<void> {
    const { confirmed, ending } = await commit(adjustmentId);
    // The change stands even if the policy cannot be read again just now.
    await reload().catch(reportError);
    const next = confirmed && ending ? `${basePath}/cancellation-confirmation` : `${path}/result`;
    await navigate(next, { replace: true });
  }

  const action = useAction(async () => {
    try {
      await (paymentRequired ? pay() : confirm());
    } catch (error) {
      const status = error instanceof ApiError ? error.status : undefined;
      if (status !== 410 && status !== 503) throw error;
      setFailure(status === 410 ? 'gone' : 'busy');
      if (status === 410) await reload();
    }
  });

  const close = (): void => setFailure(undefined);
  const modals = {
    gone: <GoneModal editPath={editPath} onClose={close} />,
    busy: (
      <SupportModal
        title={t('adjustment.busy.title')}
        text={t('adjustment.busy.text')}
        onClose={close}
      />
    ),
  };
  return { ...action, modal: failure && modals[failure] };
}
