import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import useSWR from 'swr';
import { Button } from '#renderer/react/index.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { usePurchaseActions } from '#web/api/purchase.ts';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { screenPath } from '#web/shared/navigation/paths.ts';
import { wantedCheckoutMethod } from '#web/shared/payment/checkout-method.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import './checkout.css';

/** Where the card page returns to. Once the policy is confirmed, its own page takes over. */
export default function CallbackPage(): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const { proposal, basePath } = useOpenProposal();
  const { bind } = usePurchaseActions(proposal.proposalCode);
  const { error, isValidating, mutate } = useSWR<unknown, unknown>(
    ['bind', useId()],
    () => bind(wantedCheckoutMethod(), 0),
    { onError: reportError },
  );
  const reference = t('quote.reference', { reference: proposal.externalReference });

  if (!error) {
    return (
      <Page heading={t('checkout.callback.heading')} subheading={t('checkout.callback.text')}>
        <span className="cf-spinner callback-spinner" aria-hidden />
      </Page>
    );
  }
  if (problemOf(error)?.code === 'payment-refunded') {
    const reason = optionalText(`checkout.refunded.reasons.${problemOf(error)?.errors?.[0]?.code}`);
    return (
      <Page
        upperHeader={reference}
        heading={t(reason ? 'checkout.refunded.refused' : 'checkout.refunded.heading')}
        subheading={[reason, t('checkout.refunded.text')].filter(Boolean).join(' ')}
      >
        <div className="actions">
          <Button component={Link} to={basePath}>
            {t('checkout.refunded.review')}
          </Button>
          <ChatButton />
        </div>
      </Page>
    );
  }
  return (
    <Page
      back={{ text: t('checkout.failed.back'), to: screenPath(basePath, 'checkout') }}
      upperHeader={reference}
      title={t('checkout.failed.title')}
      heading={t('checkout.failed.heading')}
      subheading={t(
        problemOf(error)?.code === 'payment-required'
          ? 'checkout.failed.unpaid'
          : 'checkout.failed.text',
      )}
    >
      <div className="actions">
        <Button loading={isValidating} onClick={() => void mutate()}>
          {t('shell.failure.retry')}
        </Button>
        <ChatButton />
      </div>
    </Page>
  );
}
