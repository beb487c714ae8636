import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { Button } from '#renderer/react/index.ts';
import type { Policy } from '#schemas/generated/api.ts';
import { usePolicyHistory } from '#web/api/policies.ts';
import { useClosingWords } from '#web/shared/policy/changes/closing-words.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { UpgradeLeftNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { FailurePage } from '#web/shared/session/failure-page.tsx';
import { FeedbackPrompt } from '#web/shared/session/feedback-prompt.tsx';
import { homePath } from '#web/shared/session/paths.ts';
import { useFigures } from '#web/shared/session/use-figures.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';

function ClosingNotice({ policy }: { policy: Policy }): ReactNode {
  const closing = usePolicyHistory(policy).data?.find(({ ending }) => ending)?.closing;
  const { text } = useClosingWords(closing);
  return closing && <Notice tone={closing.refund > 0 ? 'success' : 'info'}>{text}</Notice>;
}

export default function CancelledPage(): ReactNode {
  const { t } = useTranslation();
  const { day, time } = useFigures();
  const { basePath, reload } = useOpenPolicy();
  // Reloading any sooner would take the confirm step's route away from under it.
  const { data: policy, error } = useSWRImmutable<Policy, unknown>(useId(), reload);
  if (!policy) return error ? <FailurePage error={error} /> : <PageSkeleton />;

  const { policyStatus, terminatedAt } = policy.policyDetail;
  if (!terminatedAt && policyStatus !== 'LAPSED') return <Navigate to={basePath} replace />;
  const { endsAt: end, handover } = policy.standing.cover;
  return (
    <Page
      upperHeader={t('account.policies.number', { number: policy.policyNumber })}
      heading={t(`cancellation.done.${policyStatus}.heading`)}
      subheading={t(`cancellation.done.${policyStatus}.text`, {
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
