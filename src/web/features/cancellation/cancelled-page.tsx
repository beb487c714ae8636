import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { Button } from '#renderer/react/index.ts';
import type { Policy } from '#schemas/generated/api.ts';
import { usePolicyHistory } from '#web/api/policies.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { homePath } from '#web/shared/navigation/paths.ts';
import { useClosingWords } from '#web/shared/policy/closing-words.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { UpgradeLeftNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { FeedbackPrompt } from '#web/shared/support/feedback-prompt.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

function ClosingNotice({ policy }: { policy: Policy }): ReactNode {
  const closing = usePolicyHistory(policy).data?.find(({ ending }) => ending)?.closing;
  const { text } = useClosingWords(closing);
  return closing && <Notice tone={closing.refund > 0 ? 'success' : 'info'}>{text}</Notice>;
}

export default function CancelledPage(): ReactNode {
  const { t } = useTranslation();
  const { day, time } = useFormatters();
  const { basePath, reload } = useOpenPolicy();
  // Reloading any sooner would take the confirm step's route away from under it.
  const { data: policy, error } = useSWRImmutable<Policy, unknown>(useId(), reload);
  if (!policy) return <PendingPage error={error} />;

  const { policyStatus, terminatedAt } = policy.policyDetail;
  if (!terminatedAt && policyStatus !== 'LAPSED') return <Navigate to={basePath} replace />;
  // A policy that is pending or renewed can have an end only if its cancellation is booked.
  const outcome =
    policyStatus === 'PENDING' || policyStatus === 'RENEWED' ? 'ACTIVE' : policyStatus;
  const { endsAt: end, handover } = policy.standing.cover;
  return (
    <Page
      upperHeader={t('account.policies.number', { number: policy.policyNumber })}
      heading={t(`cancellation.done.${outcome}.heading`)}
      subheading={t(`cancellation.done.${outcome}.text`, {
        date: day(end, 'short'),
        time: time(end),
      })}
    >
      <div className="stack stack-loose">
        <ClosingNotice policy={policy} />
        <UpgradeLeftNotice handover={handover} isDone />
        <div className="actions">
          <Button component={Link} to={homePath}>
            {t('cancellation.done.dashboard')}
          </Button>
          <Button variant="secondary" component={Link} to={basePath}>
            {t('policy.view')}
          </Button>
        </div>
        {terminatedAt && (
          <FeedbackPrompt
            type="cancellation"
            tags={{ policyId: policy.policyId }}
            inline={handover?.role === 'UPGRADE'}
          />
        )}
      </div>
    </Page>
  );
}
