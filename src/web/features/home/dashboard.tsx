import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCustomerAccounts } from '#web/api/accounts.ts';
import { usePolicies, usePolicyProduct } from '#web/api/policies.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { useProposals } from '#web/api/proposals.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { PaymentAlerts } from '#web/shared/payment/payment-alerts.tsx';
import { PaymentReturn } from '#web/shared/payment/payment-return.tsx';
import { RenewalBanner } from '#web/shared/policy/renewal-banner.tsx';
import { usePageArrival } from '#web/ui/use-page-arrival.ts';
import { Holdings } from './holdings.tsx';
import { LinkOffer } from './link-offer.tsx';
import { CreateQuoteCards } from './quote-cards.tsx';
import './dashboard.css';

function Greeting({ name }: { name: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const heading = usePageArrival(t('account.menu.dashboard'));
  return (
    <div className="greeting on-dark">
      <div className="site-width">
        <h1 ref={heading} tabIndex={-1}>
          {name ? t('account.greeting', { name }) : t('account.greetingWithoutName')}
        </h1>
        <p>{t('account.lead')}</p>
      </div>
    </div>
  );
}

/** The home page of a signed-in user. */
export default function Dashboard(): ReactNode {
  const user = usePolicyholder();
  const policies = usePolicies();
  const proposals = useProposals();
  // The page can do without these, but would shift if they came after it.
  const extras = [useCustomerAccounts(), usePolicyProduct(policies.data?.[0])];
  const isSettling = extras.some(({ isLoading, error }) => isLoading && !error);
  if (isSettling || !user.data || !policies.data || !proposals.data)
    return <PendingPage error={user.error ?? policies.error ?? proposals.error} />;
  return (
    <>
      <Greeting name={user.data.firstName} />
      <div className="site-width home">
        <div className="stack">
          <PaymentReturn>
            <PaymentAlerts policies={policies.data} />
          </PaymentReturn>
          {policies.data.map((policy) => (
            <RenewalBanner key={policy.policyId} policy={policy} named />
          ))}
          <LinkOffer />
          <Holdings policies={policies.data} proposals={proposals.data} />
          <CreateQuoteCards proposals={proposals.data} />
        </div>
      </div>
    </>
  );
}
