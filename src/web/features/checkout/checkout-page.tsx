import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useProposal } from '#web/api/proposals.ts';
import { useCheckout } from '#web/api/purchase.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { screenPath } from '#web/shared/navigation/paths.ts';
import { wantedCheckoutMethod } from '#web/shared/payment/checkout-method.ts';
import { screensByStep } from '#web/shared/payment/obstacles.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { PaymentPage } from './payment-page.tsx';
import './checkout.css';

function DisabledPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, basePath } = useOpenProposal();
  return (
    <Page
      upperHeader={t('quote.reference', { reference: proposal.externalReference })}
      heading={t('checkout.disabled.heading')}
      subheading={t('checkout.disabled.text')}
    >
      <div className="actions">
        <Button component={Link} to={basePath}>
          {t('summary.back')}
        </Button>
        <ChatButton />
      </div>
    </Page>
  );
}

function ProviderDownPage({
  pending,
  onRetry,
}: {
  pending: boolean;
  onRetry: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Page heading={t('obstacles.unavailable.title')} subheading={t('obstacles.unavailable.text')}>
      <div className="actions">
        <Button loading={pending} onClick={onRetry}>
          {t('shell.failure.retry')}
        </Button>
        <ChatButton />
      </div>
    </Page>
  );
}

function Checkout(): ReactNode {
  const [query] = useSearchParams();
  const { state } = useLocation();
  const { proposal, basePath } = useOpenProposal();
  const flowId = query.get('redirectFlowId');
  const response = useCheckout(proposal, wantedCheckoutMethod(), flowId);
  const { data: checkout, error, isValidating, mutate } = response;
  const { mutate: reloadProposal } = useProposal(proposal.proposalCode);

  // Back can bring this page out of the browser's cache, from before a mandate or a payment.
  useEffect(() => {
    const refresh = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) void reloadProposal().then(() => mutate());
    };
    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, [mutate, reloadProposal]);

  if (!checkout) {
    if (problemOf(error)?.code === 'provider-unavailable') {
      return <ProviderDownPage pending={isValidating} onRetry={() => void mutate()} />;
    }
    return <PendingPage error={error} />;
  }
  if (checkout.disabled) return <DisabledPage />;
  const gaveUp = query.has('cancelled');
  const [step] = checkout.outstandingSteps;
  if (!step) return <PaymentPage checkout={checkout} gaveUp={gaveUp} />;
  // Nobody reaches a provider's page with a step undone, so the quote changed while they were there.
  const reason = gaveUp || flowId ? 'changed' : state;
  return <Navigate to={screenPath(basePath, screensByStep[step])} state={reason} replace />;
}

/** Being sent here again, after a refusal, asks the server afresh. */
export default function CheckoutPage(): ReactNode {
  return <Checkout key={useLocation().key} />;
}
