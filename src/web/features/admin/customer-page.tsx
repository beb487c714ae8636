import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useCustomer } from '#web/api/admin.ts';
import { FailurePage } from '#web/shared/messages/failure-page.tsx';
import { homePath } from '#web/shared/navigation/paths.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { ChangeEmail } from './change-email.tsx';
import { ExportData } from './export-data.tsx';
import { PolicyCase } from './policy-case.tsx';
import { QuoteCase } from './quote-case.tsx';

export function CustomerPage(): ReactNode {
  const { t } = useTranslation();
  const { data: customer, error } = useCustomer();
  if (!customer) return error ? <FailurePage error={error} /> : <PageSkeleton />;
  const { customerId, name, email, hasAccount, policies, quotes } = customer;
  return (
    <Page upperHeader={t('admin.bar.customer')} heading={name ?? t('admin.unnamed')}>
      <div className="stack stack-loose admin-page">
        <div className="card stack">
          <DetailList>
            <Detail label={t('account.details.email')}>{email ?? t('account.notGiven')}</Detail>
            <Detail label={t('admin.customer.id')}>
              {hasAccount ? customerId : t('admin.noAccount')}
            </Detail>
          </DetailList>
          <div className="actions">
            <Button variant="secondary" component={Link} to={homePath}>
              {t('admin.customer.home')}
            </Button>
            {hasAccount && <ChangeEmail />}
            <ExportData customerId={customerId} />
          </div>
        </div>
        {policies.map((policy) => (
          <PolicyCase key={policy.policyId} policy={policy} />
        ))}
        {quotes.map((quote) => (
          <QuoteCase key={quote.proposalCode} quote={quote} />
        ))}
        {policies.length + quotes.length === 0 && (
          <p className="muted">{t('admin.customer.nothing')}</p>
        )}
      </div>
    </Page>
  );
}
