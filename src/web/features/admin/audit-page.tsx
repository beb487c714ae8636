import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuditTrail } from '#web/api/admin.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { Page } from '#web/ui/page.tsx';
import { EventList } from './customer-file/event-list.tsx';

export function AuditPage(): ReactNode {
  const { t } = useTranslation();
  const { data: entries, error } = useAuditTrail();
  if (!entries) return <PendingPage error={error} />;
  const events = entries.map((entry) => ({ ...entry, by: 'STAFF' as const }));
  return (
    <Page heading={t('admin.bar.audit')} subheading={t('admin.audit.intro')}>
      <div className="card admin-case admin-page">
        <EventList events={events} heading="h2" unfolded />
      </div>
    </Page>
  );
}
