import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '#domain/money.ts';
import type { Business, Funnels } from '#schemas/generated/api.ts';
import { Comparison } from './comparison.tsx';
import { ReleaseForm } from './filter-forms.tsx';
import type { Choose } from './filters.ts';
import { journeyRows, ruleRows } from './funnel-rows.ts';
import { useMeasureFormat } from './measures.ts';
import { productName } from './parts.ts';

interface FunnelsProps extends Funnels {
  business: Business;
  choose: Choose;
}

export function FunnelsSection({ releases, funnels, business, choose }: FunnelsProps): ReactNode {
  const { t } = useTranslation();
  const format = useMeasureFormat();
  const [release, before] = funnels.map((funnel) => funnel.release).toReversed();
  if (!release) return null;

  const own = releases.filter(({ schemeCode }) => schemeCode === release.schemeCode);
  const rules = ruleRows(funnels, t);
  const prefilled = sum(funnels.map((funnel) => funnel.prefilled));
  const hasSections = funnels.some(({ sections }) => sections.length > 0);
  const journey = [
    t(hasSections ? 'business.funnel.intro' : 'business.funnel.ofPartner'),
    prefilled > 0 ? t('business.funnel.prefilled', { number: format('quotes', prefilled) }) : '',
  ];
  return (
    <section className="stack business-releases">
      <h2>
        {t('business.funnel.heading', { product: productName(release.schemeCode, business) })}
      </h2>
      {own.length < releases.length && <p className="muted">{t('business.funnel.others')}</p>}
      {own.length > 1 && (
        <ReleaseForm
          releases={own}
          before={before?.configHash}
          release={release.configHash}
          choose={choose}
        />
      )}
      <Comparison
        heading={t('business.funnel.journey')}
        intro={journey.join(' ')}
        subject={t('business.funnel.step')}
        funnels={funnels}
        rows={journeyRows(funnels, t)}
      />
      <Comparison
        heading={t('business.rules.heading')}
        intro={t(rules.length > 0 ? 'business.rules.intro' : 'business.rules.none')}
        subject={t('business.rules.rule')}
        funnels={funnels}
        rows={rules}
      />
    </section>
  );
}
