import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { WorkItem } from '#schemas/generated/api.ts';
import type { ReferralSubject } from '#web/api/referrals.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { Page } from '#web/ui/page.tsx';
import { ReferralCase } from './referral-case.tsx';

export function ReferralItem(props: { item: WorkItem; onDecided: () => Promise<void> }): ReactNode {
  const { kind, subjectId: id } = props.item;
  const of = kind === 'change-referred' ? 'change' : 'proposal';
  return <ReferralCase subject={{ of, id }} onDecided={props.onDecided} />;
}

/** For a customer who rings, and so has nothing in the queue. */
export function ReferralPage({ of }: Pick<ReferralSubject, 'of'>): ReactNode {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  return (
    <Page
      back={{ text: t('admin.bar.customer'), to: `${adminPath}/customer` }}
      heading={t('underwriting.heading')}
    >
      <div className="admin-page compact-form">
        <ReferralCase subject={{ of, id }} />
      </div>
    </Page>
  );
}
