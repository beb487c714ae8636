import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import { useCustomer } from '#web/api/admin.ts';
import { useApi } from '#web/api/client/client.ts';
import { saveFile } from '#web/api/client/save-file.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { showError } from '#web/shared/messages/messages.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Page } from '#web/ui/page.tsx';
import { ChangeEmail } from './change-email.tsx';
import { PolicyCase } from './policy-case.tsx';
import { QuoteCase } from './quote-case.tsx';

function ExportData({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  if (!useViewer().permissions.includes(permissions.exportData)) return null;
  const download = async (): Promise<void> =>
    saveFile(await api.download('/api/admin/customer/data'), `customer-${customerId}.json`);
  return (
    <Button variant="secondary" onClick={() => void download().catch(showError)}>
      {t('admin.customer.exportData')}
    </Button>
  );
}

export function CustomerPage(): ReactNode {
  const { t } = useTranslation();
  const { data: customer, error } = useCustomer();
  if (!customer) return <PendingPage error={error} />;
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
