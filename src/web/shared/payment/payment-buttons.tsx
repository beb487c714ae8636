// Buttons that leave for a provider's page. The page that they come back to needs `PaymentReturn`.
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Button, type ButtonProps } from '#renderer/react/index.ts';
import type { CustomerAccount, PaymentMethodType } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useAccountActions } from '#web/api/accounts.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { usePaymentActions } from '#web/api/payments.ts';
import { usePhonePayments } from '#web/api/phone-payments.ts';
import { showError, showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { leaveFor } from './leave-for.ts';
import { PhonePaymentModal } from './phone-payment-modal.tsx';

interface SetUpProps extends Pick<ButtonProps, 'variant' | 'children'> {
  account: CustomerAccount;
  type: PaymentMethodType;
  /** The path to come back to. This page unless given. */
  back?: string;
}

export function SetUpButton({ account, type, back, ...button }: SetUpProps): ReactNode {
  const { pathname } = useLocation();
  const { cardPage, mandatePage } = usePaymentActions();
  const pageFor = type === 'CARD' ? cardPage : mandatePage;
  const leave = useAction(async () => leaveFor(await pageFor(account.accountId, back ?? pathname)));
  return <Button {...button} loading={leave.pending} onClick={() => leave.run()} />;
}

const staleReasons: Record<string, 'paying.stale' | 'paying.onItsWay.stale'> = {
  'nothing-outstanding': 'paying.stale',
  'payment-on-its-way': 'paying.onItsWay.stale',
};

interface PayNowProps {
  account: CustomerAccount;
  amount: number;
  schemeCode: string;
  saveCard: boolean;
}

/** An admin stays here, and takes the card by phone. */
export function PayNowButton({ account, amount, schemeCode, saveCard }: PayNowProps): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { admin } = useViewer();
  const { settlementPage } = usePaymentActions();
  const { settle } = usePhonePayments();
  const { reload } = useAccountActions();
  const [isOnPhone, setOnPhone] = useState(false);

  async function explain(error: unknown): Promise<void> {
    const reason = staleReasons[problemOf(error)?.code ?? ''];
    if (!reason) return showError(error);
    await reload();
    showSnackbar(t(reason));
  }

  async function payByPhone(card: Answers): Promise<void> {
    await settle(account.accountId, card);
    showSnackbar(t('phonePayment.settled'));
    await reload();
  }

  const pay = useAction(() =>
    settlementPage(account.accountId, pathname, saveCard).then(leaveFor, explain),
  );
  return (
    <>
      <Button loading={pay.pending} onClick={() => (admin ? setOnPhone(true) : pay.run())}>
        {t('paying.payNow')}
      </Button>
      {isOnPhone && (
        <PhonePaymentModal
          schemeCode={schemeCode}
          amount={amount}
          pay={payByPhone}
          onError={explain}
          onClose={() => setOnPhone(false)}
        />
      )}
    </>
  );
}
