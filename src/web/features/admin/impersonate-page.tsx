import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Customer } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { impersonate } from './impersonate.ts';
import { searchForm } from './staff-forms.ts';

function Match({
  customer,
  permissions,
}: {
  customer: Customer;
  permissions: string[];
}): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { customerId, email, hasAccount, policies, quotes } = customer;
  const start = useAction(() => impersonate(api, customerId, permissions));
  const name = customer.name ?? email ?? t('admin.unnamed');
  const holdings = [
    ...policies.map((each) => [t('admin.policy', { ...each }), each.registration]),
    ...quotes.map((each) => [t('admin.quote', { ...each }), each.registration]),
  ].map((parts) => parts.filter(Boolean).join(' · '));
  const button = (
    <Button
      layout="small"
      loading={start.pending}
      aria-label={t('admin.search.selectNamed', { name })}
      onClick={() => start.run()}
    >
      {t('admin.search.select')}
    </Button>
  );
  return (
    <IconRow icon="person" title={name} actions={button}>
      <p className="small">
        {[email, !hasAccount && t('admin.noAccount')].filter(Boolean).join(' · ')}
      </p>
      {[...new Set(holdings)].map((holding) => (
        <p key={holding} className="small muted">
          {holding}
        </p>
      ))}
    </IconRow>
  );
}

export function CustomerSearch({ permissions }: { permissions: string[] }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const [matches, setMatches] = useState<Customer[]>();

  async function search(answers: Answers): Promise<void> {
    const query = String(answers.query).slice(0, 254);
    const found = await api.get('/api/admin/customers', { query: { query } });
    setMatches(found);
    // An id leaves nothing to choose.
    if (found[0]?.customerId === query) await impersonate(api, query, permissions);
  }

  return (
    <div className="stack stack-loose admin-page compact-form">
      <LocaleForm form={searchForm} onSubmit={search} />
      <div className="stack" aria-live="polite">
        {matches?.length === 0 && <Notice tone="info">{t('admin.search.none')}</Notice>}
        {matches && matches.length > 0 && (
          <>
            <h2>{t('admin.search.found', { number: matches.length })}</h2>
            <IconRows>
              {matches.map((customer) => (
                <Match key={customer.customerId} {...{ customer, permissions }} />
              ))}
            </IconRows>
          </>
        )}
        <p>
          {t('admin.search.firstTime')}{' '}
          <Link to={`${adminPath}/new`}>{t('admin.create.heading')}</Link>
        </p>
      </div>
    </div>
  );
}

export function ImpersonatePage({ permissions }: { permissions: string[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page heading={t('admin.search.heading')} subheading={t('admin.search.intro')}>
      <CustomerSearch permissions={permissions} />
    </Page>
  );
}
