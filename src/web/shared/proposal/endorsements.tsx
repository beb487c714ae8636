import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Quote } from '#schemas/generated/api.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useLists } from '#web/ui/words/use-lists.ts';
import { groupByCode } from './endorsement-groups.ts';
import { useOpenProposal } from './open-proposal.tsx';

type Terms = Pick<Quote, 'endorsements' | 'insuredProfiles'>;

export function EndorsementNotices({ endorsements, insuredProfiles }: Terms): ReactNode {
  const { t } = useTranslation();
  const lists = useLists();
  if (endorsements.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t('quote.endorsements.heading')}</h2>
      {groupByCode(endorsements, insuredProfiles).map(({ code, title, description, names }) => {
        const name = lists.and(names);
        return (
          <Notice key={code} tone="info" heading={title}>
            {description} {name && t('quote.endorsements.appliesTo', { name })}
          </Notice>
        );
      })}
    </section>
  );
}

export function Endorsements(): ReactNode {
  return <EndorsementNotices {...useOpenProposal().proposal.quote} />;
}
