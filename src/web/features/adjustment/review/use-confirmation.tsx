import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { Button, Modal } from '#renderer/react/index.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useAdjustmentActions } from '#web/api/adjustments.ts';
import { hasStatus } from '#web/api/client/api-error.ts';
import { usePhonePayments } from '#web/api/phone-payments.ts';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { useAction, type Action } from '#web/shared/messages/use-action.ts';
import { leaveFor } from '#web/shared/payment/leave-for.ts';
import { PhonePaymentModal } from '#web/shared/payment/phone-payment-modal.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { SupportModal } from '#web/shared/support/support-modal.tsx';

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

/** Confirms an adjustment, by way of a card if it must be paid for first. */
export function useConfirmation({ adjustment, path, editPath }: ReviewProps): Confirmation {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { policy, basePath, reload } = useOpenPolicy();
  const { commit, cardPage } = useAdjustmentActions();
  const { adjust } = usePhonePayments();
  const { admin } = useViewer();
  const [shown, show] = useState<'gone' | 'busy' | 'phone'>();
  const { adjustmentId, paymentRequired } = adjustment;

  async function pay(): Promise<void> {
    if (admin) return show('phone');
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

  async function payByPhone(card: Answers): Promise<void> {
    await adjust(adjustmentId, card);
    await reload().catch(reportError);
    await navigate(`${path}/result`, { replace: true });
  }

  async function explain(error: unknown): Promise<void> {
    if (hasStatus(error, 503)) return show('busy');
    if (!hasStatus(error, 410)) throw error;
    show('gone');
    await reload();
  }

  const action = useAction(() => (paymentRequired ? pay() : confirm()).catch(explain));

  const close = (): void => show(undefined);
  const modals = {
    gone: <GoneModal editPath={editPath} onClose={close} />,
    phone: (
      <PhonePaymentModal
        schemeCode={policy.schemeCode}
        amount={adjustment.amountDue}
        pay={payByPhone}
        onError={(error) => explain(error).catch(showError)}
        onClose={close}
      />
    ),
    busy: (
      <SupportModal
        title={t('adjustment.busy.title')}
        text={t('adjustment.busy.text')}
        onClose={close}
      />
    ),
  };
  return { ...action, modal: shown && modals[shown] };
}
