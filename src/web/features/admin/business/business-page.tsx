import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { IconDisc } from '#web/ui/icon.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useStaffWording } from '../use-staff-wording.ts';
import { FilterForm } from './filter-forms.tsx';
import { readFilters, type Choose } from './filters.ts';
import { FunnelsSection } from './funnels.tsx';
import { useDates } from './measures.ts';
import { Headlines, OverTime } from './over-time.tsx';
import { useBusiness, useFunnels } from './use-business.ts';
import './business.css';
import './plot.css';
import './funnel.css';

const notes = ['saves', 'releases', 'deleted'] as const;

export default function BusinessPage(): ReactNode {
  const { t } = useTranslation();
  const { today, sandbox } = useSite();
  const [search, setSearch] = useSearchParams();
  const filters = useMemo(() => readFilters(search, today), [search, today]);
  const { data: business, error, isLoading } = useBusiness(filters);
  const funnels = useFunnels(filters);
  const dates = useDates();
  const wording = useStaffWording();
  // Or the last figures would stay, under filters that they are not for.
  const failure = error ?? funnels.error ?? wording.error;
  if (!business || !wording.data || failure) return <PendingPage error={failure} />;

  const show: Choose = async (answers) =>
    setSearch(
      Object.entries(answers).flatMap(([name, value]): [string, string][] =>
        typeof value === 'string' ? [[name, value]] : [],
      ),
    );
  const compare: Choose = (answers) => show({ ...Object.fromEntries(search), ...answers });
  return (
    <Page
      variant="wide"
      heading={t('business.heading')}
      subheading={dates(filters.from, filters.to)}
    >
      <div className="business stack stack-loose">
        <FilterForm business={business} filters={filters} choose={show} />
        <div className="business-figures stack" aria-busy={isLoading || funnels.isLoading}>
          <Headlines total={business.all.total} />
          {business.byProduct.length === 0 ? (
            <div className="card admin-empty">
              <IconDisc name="calendar" />
              <h2 className="card-heading">{t('business.empty.heading')}</h2>
              <p className="muted">
                {t(sandbox ? 'business.empty.sandbox' : 'business.empty.text')}
              </p>
            </div>
          ) : (
            <OverTime business={business} split={filters.split} />
          )}
          {funnels.data ? (
            <FunnelsSection {...funnels.data} business={business} choose={compare} />
          ) : (
            <Skeleton height="20rem" />
          )}
        </div>
        <div className="business-notes small">
          {notes.map((note) => (
            <div key={note}>
              <h2>{t(`business.notes.${note}.heading`)}</h2>
              <p className="muted">{t(`business.notes.${note}.text`)}</p>
            </div>
          ))}
        </div>
      </div>
    </Page>
  );
}
