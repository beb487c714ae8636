import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Checkout } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { usePhonePayments } from '#web/api/phone-payments.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { screenPath } from '#web/shared/navigation/paths.ts';
import { leaveFor } from '#web/shared/payment/leave-for.ts';
import { PhonePaymentModal } from '#web/shared/payment/phone-payment-modal.tsx';
import { usePurchase } from '#web/shared/payment/use-purchase.tsx';
import { WithPrice } from '#web/shared/pricing/with-price.tsx';
import { ChangedNotice } from '#web/shared/proposal/changed-notice.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { PaymentPlan } from './payment-plan.tsx';
import { SavedMethods } from './saved-methods.tsx';

type Next = 'mandate' | 'pay' | 'saveCard' | 'buy' | 'phone';

/** A Direct Debit comes first, so that no card is charged for a policy that cannot be kept up. */
function nextOf({ needsMandate, needsCard, action }: Checkout, isAdmin: boolean): Next {
  if (needsMandate) return 'mandate';
  if (!needsCard) return 'buy';
  if (isAdmin) return 'phone';
  return action === 'SETUP' ? 'saveCard' : 'pay';
}

interface PaymentPageProps {
  checkout: Checkout;
  /** They left a provider's page without finishing. */
  gaveUp: boolean;
}

export function PaymentPage({ checkout, gaveUp }: PaymentPageProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { money } = useFormatters();
  const { proposal, basePath } = useOpenProposal();
  const purchase = usePurchase();
  const { buy } = usePhonePayments();
  const [isOnPhone, setOnPhone] = useState(false);
  const next = nextOf(checkout, useViewer().admin);
  const path = screenPath(basePath, 'checkout');
  const context = `?context=${checkout.method}`;
  const cancelUrl = `${path}${context}&cancelled`;

  const setUpMandate = async (): Promise<void> =>
    leaveFor(await purchase.mandatePage({ successUrl: `${path}${context}`, cancelUrl }));
  const giveCard = async (action: Checkout['action']): Promise<void> => {
    const successUrl = `${screenPath(basePath, 'callback')}${context}`;
    await leaveFor(await purchase.cardPage({ ...checkout, action }, { successUrl, cancelUrl }));
  };
  const setUpAnother = (): Promise<void> =>
    purchase.attempt(() => (checkout.method === 'CARD' ? giveCard('SETUP') : setUpMandate()));
  const choose = (paymentMethodId: string): Promise<void> =>
    purchase.attempt(async () => {
      await purchase.choosePaymentMethod(paymentMethodId);
      await navigate(`${path}${context}`, { replace: true });
    });

  /** A new price comes of a change to the quote, which the whole page must show. */
  const buyByPhone = (card: Answers): Promise<void> =>
    buy(proposal.proposalCode, checkout.method, card).catch((error: unknown) => {
      if (problemOf(error)?.code !== 'amount-changed') throw error;
      return purchase.attempt(() => Promise.reject(error));
    });

  const go = useAction(() =>
    purchase.attempt(async () => {
      // Another tab may have changed the quote and accepted it, at a price this one never showed.
      const { revision, status } = await purchase.reload();
      if (status !== 'QUOTE') return;
      if (revision !== proposal.revision) {
        await navigate(path, { state: 'changed', replace: true });
      } else if (next === 'buy') {
        await purchase.bind(checkout.method, checkout.amountDue);
      } else if (next === 'phone') {
        setOnPhone(true);
      } else if (next === 'mandate') {
        await setUpMandate();
      } else {
        await giveCard(checkout.action);
      }
    }),
  );

  return (
    <Page
      variant="wide"
      back={{ text: t('disclosure.back'), to: screenPath(basePath, 'summary') }}
      title={t('checkout.title')}
      heading={t('checkout.heading')}
      subheading={t(`checkout.intro.${next}`)}
    >
      <ChangedNotice />
      <WithPrice>
        <div className="stack">
          {gaveUp && (
            <Notice tone="info" heading={t('checkout.gaveUp.title')}>
              {t('checkout.gaveUp.text')}
            </Notice>
          )}
          <SavedMethods checkout={checkout} onAnother={setUpAnother} onChoose={choose} />
          {checkout.setsUpLater && <Notice tone="info">{t('phonePayment.setsUpLater')}</Notice>}
          <div className="card stack payment">
            <PaymentPlan checkout={checkout} />
            <Button loading={go.pending} onClick={() => go.run()}>
              {t(`checkout.${next}`, { amount: money(checkout.amountDue) })}
            </Button>
            <p className="small muted payment-note">
              <Icon name="lock" />
              {t(`checkout.notes.${next}`)}
            </p>
          </div>
        </div>
      </WithPrice>
      {isOnPhone && (
        <PhonePaymentModal
          schemeCode={proposal.schemeCode}
          amount={checkout.amountDue}
          pay={buyByPhone}
          onError={(error) => purchase.attempt(() => Promise.reject(error))}
          onClose={() => setOnPhone(false)}
        />
      )}
      {purchase.modal}
    </Page>
  );
}
