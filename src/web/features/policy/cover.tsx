import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoverContent } from '#web/api/content.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { usePer } from '#web/shared/pricing/use-per.ts';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { useWithLimit } from '#web/shared/proposal/use-with-limit.ts';
import { ChangeLink } from '#web/ui/change-link.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { SummaryCard } from '#web/ui/lists/summary-card.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

function Covers(): ReactNode {
  const { t } = useTranslation();
  const perIn = usePer();
  const { money } = useFormatters();
  const { policy, quote, basePath } = useOpenPolicy();
  const withLimit = useWithLimit(quote);
  const { data: content, error } = useCoverContent(policy.schemeCode, policy.configHash);
  if (error && !content) return <Notice tone="warning">{t('quote.covers.unavailable')}</Notice>;
  if (!content) return <Skeleton height="28rem" />;
  const titleOf = (group: string): string =>
    withLimit(group, content.find(({ coverGroup }) => coverGroup === group)?.title ?? group);
  const { premiumBreakdown } = activeScheduleOf(quote);
  const priceOf = (group: string): string => {
    const line = premiumBreakdown.find(({ coverGroup }) => coverGroup === group);
    const per = perIn(quote);
    return line ? t('policy.cover.addOnPrice', { amount: money(line.totalPremium), per }) : '';
  };
  const addOns = quote.coverOptions.filter(({ active, available }) => active || available);
  const title = t('addOns.title');
  return (
    <>
      <SummaryCard title={t('summary.cover.included')}>
        <TickList items={quote.includedCovers.map(titleOf)} />
      </SummaryCard>
      {addOns.length > 0 && (
        <SummaryCard
          title={title}
          action={policy.management && <ChangeLink what={title} to={`${basePath}/add-ons`} />}
        >
          <DetailList>
            {addOns.map(({ coverGroup, active }) => (
              <Detail key={coverGroup} label={titleOf(coverGroup)}>
                {t(active ? 'summary.cover.added' : 'summary.cover.notAdded')}{' '}
                {active && <span className="policy-note">{priceOf(coverGroup)}</span>}
              </Detail>
            ))}
          </DetailList>
        </SummaryCard>
      )}
    </>
  );
}

function Excesses(): ReactNode {
  const { t } = useTranslation();
  const { pounds } = useFormatters();
  const { policy, quote, basePath } = useOpenPolicy();
  const heading = t('quote.excesses.heading');
  const change = <ChangeLink what={heading} to={`${basePath}/excess`} />;
  return (
    <SummaryCard title={heading} action={policy.management?.excessAdjustable && change}>
      <DetailList>
        {quote.excesses.map(({ excessCategory, title, excess, voluntaryExcessApplies }) => {
          const voluntary = voluntaryExcessApplies ? (quote.voluntaryExcess ?? 0) : 0;
          const parts = { compulsory: pounds(excess), voluntary: pounds(voluntary) };
          return (
            <Detail key={excessCategory} label={title}>
              {pounds(excess + voluntary)}{' '}
              {voluntary > 0 && (
                <span className="policy-note">{t('quote.excesses.parts', parts)}</span>
              )}
            </Detail>
          );
        })}
      </DetailList>
    </SummaryCard>
  );
}

export function Cover(): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="stack">
      <h2>{t('policy.cover.heading')}</h2>
      <Covers />
      <Excesses />
    </section>
  );
}
