import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, addMonths } from '#foundation/calendar.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';
import { reportForm } from './staff-forms.ts';

export function ReportsPage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { today } = useSite();
  const [hasStarted, setStarted] = useState(false);
  const lastMonth = useMemo(() => {
    const first = `${today.slice(0, 7)}-01`;
    return { report: 'premiums', from: addMonths(first, -1), to: addDays(first, -1) };
  }, [today]);

  async function download({ report, from, to }: Answers): Promise<void> {
    setStarted(false);
    const { location } = await api.post('/api/admin/reports', {
      report: report === 'cover' ? 'cover' : 'premiums',
      from: String(from),
      to: String(to),
    });
    // The browser fetches it, so a file of any size goes straight to disk.
    Object.assign(document.createElement('a'), { href: location, download: '' }).click();
    setStarted(true);
  }

  return (
    <Page heading={t('reports.heading')} subheading={t('reports.intro')}>
      <div className="stack stack-loose admin-page compact-form">
        <LocaleForm form={reportForm} saved={lastMonth} onSubmit={download} />
        <div aria-live="polite">
          {hasStarted && <Notice tone="info">{t('reports.started')}</Notice>}
        </div>
      </div>
    </Page>
  );
}
