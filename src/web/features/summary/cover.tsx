import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoverContent } from '#web/api/content.ts';
import { screenPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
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
  const { proposal, basePath } = useOpenProposal();
  const withLimit = useWithLimit(proposal.quote);
  const { data: content, error } = useCoverContent(proposal.schemeCode);
  if (error && !content) return <Notice tone="warning">{t('quote.covers.unavailable')}</Notice>;
  if (!content) return <Skeleton height="28rem" />;
  const titleOf = (group: string): string =>
    withLimit(group, content.find(({ coverGroup }) => coverGroup === group)?.title ?? group);
  const offers = coversOnOffer(proposal.quote);
  const addOnsPath = `${screenPath(basePath, 'addOns')}?return=summary`;
  return (
    <>
      <SummaryCard title={t('summary.cover.included')}>
        <TickList items={proposal.quote.includedCovers.map(titleOf)} />
      </SummaryCard>
      {offers.length > 0 && (
        <SummaryCard title={t('addOns.title')}>
          <DetailList>
            {offers.map(({ coverGroup, active }) => (
              <Detail
                key={coverGroup}
                label={titleOf(coverGroup)}
                action={<ChangeLink what={titleOf(coverGroup)} to={addOnsPath} />}
              >
                {t(active ? 'summary.cover.added' : 'summary.cover.notAdded')}
              </Detail>
            ))}
          </DetailList>
        </SummaryCard>
      )}
    </>
  );
}

export function Cover(): ReactNode {
  const { t } = useTranslation();
  const { pounds } = useFormatters();
  const { excesses, voluntaryExcess = 0 } = useOpenProposal().proposal.quote;
  return (
    <section className="stack">
      <h2>{t('summary.cover.heading')}</h2>
      <Covers />
      <SummaryCard title={t('quote.excesses.heading')}>
        <DetailList>
          {excesses.map(({ excessCategory, title, excess, voluntaryExcessApplies }) => (
            <Detail key={excessCategory} label={title}>
              {pounds(excess + (voluntaryExcessApplies ? voluntaryExcess : 0))}
            </Detail>
          ))}
        </DetailList>
      </SummaryCard>
    </section>
  );
}
