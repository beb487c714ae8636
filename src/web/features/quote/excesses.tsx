import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupByCode } from '#web/shared/proposal/endorsement-groups.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useLists } from '#web/ui/words/use-lists.ts';
import { VoluntaryExcess } from './voluntary-excess.tsx';

export function Excesses(): ReactNode {
  const { t } = useTranslation();
  const { pounds } = useFormatters();
  const { excesses, voluntaryExcess = 0, insuredProfiles } = useOpenProposal().proposal.quote;
  const lists = useLists();
  return (
    <section className="stack">
      <h2>{t('quote.excesses.heading')}</h2>
      <p className="muted">{t('quote.excesses.intro')}</p>
      <div className="card excesses">
        <VoluntaryExcess />
        <dl>
          {excesses.map(({ excessCategory, title, excess, ...terms }) => {
            const voluntary = terms.voluntaryExcessApplies ? voluntaryExcess : 0;
            return (
              <div key={excessCategory} className="excess">
                <dt>{title}</dt>
                <dd className="excess-amount">{pounds(excess + voluntary)}</dd>
                {voluntary > 0 && (
                  <dd className="excess-note">
                    {t('quote.excesses.parts', {
                      compulsory: pounds(excess),
                      voluntary: pounds(voluntary),
                    })}
                  </dd>
                )}
                {groupByCode(terms.endorsements, insuredProfiles).map(
                  ({ code, names, excess: extra = 0 }) => {
                    const name = lists.or(names);
                    const key = name ? 'quote.excesses.extraFor' : 'quote.excesses.extra';
                    return (
                      <dd key={code} className="excess-note">
                        {t(key, { amount: pounds(extra), name })}
                      </dd>
                    );
                  },
                )}
              </div>
            );
          })}
        </dl>
      </div>
    </section>
  );
}
