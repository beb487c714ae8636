import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoverContent } from '#web/api/content.ts';
import { useScheduleChoice } from '#web/shared/pricing/schedule-choice.ts';
import { usePer } from '#web/shared/pricing/use-per.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { Badge } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** What can be added. Choosing is the next step's job, where each is explained. */
export function AddOns(): ReactNode {
  const { t } = useTranslation();
  const perIn = usePer();
  const { money } = useFormatters();
  const { quote, schemeCode } = useOpenProposal().proposal;
  const { schedule } = useScheduleChoice();
  const { data: content, error } = useCoverContent(schemeCode);
  const offers = coversOnOffer(quote);
  if (offers.length === 0 || (error && !content)) return null;
  const per = perIn(quote, schedule);
  return (
    <section className="stack">
      <h2>{t('addOns.title')}</h2>
      <p className="muted">{t('addOns.onQuote')}</p>
      <ul className="plain-list card quote-add-ons">
        {offers.map(({ coverGroup, active, premiumBySchedule }) => {
          const premium = premiumBySchedule?.[schedule.type] ?? 0;
          const cover = content?.find((one) => one.coverGroup === coverGroup);
          const amount = t('addOns.extra', { amount: money(premium) });
          return (
            <li key={coverGroup} className="spread">
              {cover ? (
                <>
                  <p>
                    {cover.title}{' '}
                    <span className="small muted">{t('addOns.price', { amount, per })}</span>
                  </p>{' '}
                  <Badge tone={active ? 'success' : 'neutral'}>
                    {t(active ? 'summary.cover.added' : 'summary.cover.notAdded')}
                  </Badge>
                </>
              ) : (
                <Skeleton height="2.75rem" width="100%" />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
