import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import type { Customer } from '#schemas/generated/api.ts';
import { useCustomer } from '#web/api/admin.ts';
import { useApi } from '#web/api/client/client.ts';
import { saveFile } from '#web/api/client/save-file.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { showError } from '#web/shared/messages/messages.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { ChangeEmail } from './change-email.tsx';
import { EraseCustomer } from './customer-file/erase-customer.tsx';
import { Timeline } from './customer-file/timeline.tsx';
import { impersonate } from './impersonate.ts';
import { PolicyCase } from './policy-case.tsx';
import { QuoteCase } from './quote-case.tsx';

function ExportData({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const download = async (): Promise<void> =>
    saveFile(await api.download('/api/admin/customer/data'), `customer-${customerId}.json`);
  return (
    <Button variant="secondary" onClick={() => void download().catch(showError)}>
      {t('admin.customer.exportData')}
    </Button>
  );
}

/** A caller with no account has one once they have bought, and the policy is in its file. */
function useHoldersFile(customer: Customer | undefined): () => void {
  const api = useApi();
  const held = useViewer().permissions;
  const { boughtAs, quotes } = customer ?? {};
  const open = (): void => {
    if (boughtAs) impersonate(api, boughtAs, [...held]).catch(showError);
  };
  const follow = useEffectEvent(open);
  const isAllBought = quotes?.length === 0;
  useEffect(() => {
    if (boughtAs && isAllBought) follow();
  }, [boughtAs, isAllBought]);
  return open;
}

export function CustomerPage(): ReactNode {
  const { t } = useTranslation();
  const { data: customer, error } = useCustomer();
  const openHoldersFile = useHoldersFile(customer);
  const hasMoved = customer?.boughtAs && customer.quotes.length === 0;
  if (!customer || hasMoved) return <PendingPage error={error} />;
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
            {hasAccount && (
              <Permitted
                permission={permissions.changeEmail}
                action={t('emailChange.staff.action')}
              >
                <ChangeEmail customerId={customerId} />
              </Permitted>
            )}
            <Permitted permission={permissions.exportData} action={t('admin.customer.exportData')}>
              <ExportData customerId={customerId} />
            </Permitted>
            <Permitted permission={permissions.eraseData} action={t('customerFile.erase.action')}>
              <EraseCustomer />
            </Permitted>
          </div>
        </div>
        {customer.boughtAs && (
          <Notice tone="info">
            <button className="link-button" onClick={openHoldersFile}>
              {t('customerFile.bought')}
            </button>
          </Notice>
        )}
        {policies.map((policy) => (
          <PolicyCase key={policy.policyId} policy={policy} />
        ))}
        {quotes.map((quote) => (
          <QuoteCase key={quote.proposalCode} quote={quote} />
        ))}
        {policies.length + quotes.length === 0 && (
          <p className="muted">{t('admin.customer.nothing')}</p>
        )}
        <Timeline customerId={customerId} />
      </div>
    </Page>
  );
}
