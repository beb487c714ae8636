import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { addDays, addMonths } from '#foundation/calendar.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';
import { reportForm } from './staff-forms.ts';

const permission = permissions.reports;

export function ReportsPage({ held }: { held: string[] }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { today } = useSite();
  const [hasStarted, setStarted] = useState(false);
  const lastMonth = useMemo(() => {
    const first = `${today.slice(0, 7)}-01`;
    return { report: 'premiums', from: addMonths(first, -1), to: addDays(first, -1) };
  }, [today]);

  async function download(answers: Answers): Promise<void> {
    setStarted(false);
    const { location } = await api.post('/api/admin/reports', { answers });
    // The browser fetches it, so a file of any size goes straight to disk.
    Object.assign(document.createElement('a'), { href: location, download: '' }).click();
    setStarted(true);
  }

  return (
    <Page heading={t('reports.heading')} subheading={t('reports.intro')}>
      <div className="stack stack-loose admin-page compact-form">
        {held.includes(permission) ? (
          <LocaleForm form={reportForm} saved={lastMonth} onSubmit={download} />
        ) : (
          <p>{t('customerFile.needs', { action: t('reports.submit'), permission })}</p>
        )}
        <div aria-live="polite">
          {hasStarted && <Notice tone="info">{t('reports.started')}</Notice>}
        </div>
      </div>
    </Page>
  );
}
