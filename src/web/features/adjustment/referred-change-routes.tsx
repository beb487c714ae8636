import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { useAdjustment } from '#web/api/adjustments.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { referredChangePath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Page } from '#web/ui/page.tsx';
import { ChangeReview } from './review/change-review.tsx';
import { Differences } from './review/differences.tsx';
import { ReviewRoutes } from './review/review-routes.tsx';

function StatusPage({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { policy, basePath } = useOpenPolicy();
  const { data: adjustment, error, isValidating } = useAdjustment(id);
  if (adjustment === undefined) return <PendingPage error={error} />;
  // Once it is made, or no longer needed, the policy shows how things stand.
  const hasReview = adjustment?.referral !== undefined && adjustment.referral !== 'OFFERED';
  if (!hasReview || adjustment.policyId !== policy.policyId)
    return isValidating ? <PendingPage error={error} /> : <Navigate to={basePath} replace />;
  const endsPolicy = adjustment.ending !== undefined;
  return (
    <Page
      back={{ text: t('adjustment.toPolicy'), to: basePath }}
      heading={t('referral.review.changeHeading')}
      subheading={t(`referral.review.${endsPolicy ? 'reported' : 'notMade'}`)}
    >
      <div className="stack stack-loose">
        <ChangeReview adjustment={adjustment} mayCancel={endsPolicy} />
        <Differences differences={adjustment.differences} />
      </div>
    </Page>
  );
}

/** Where a customer's mail leads: how a referred change stands, and then its price. */
export function ReferredChangeRoutes(): ReactNode {
  const { referredId = '' } = useParams();
  const { basePath } = useOpenPolicy();
  const path = referredChangePath(basePath, referredId);
  return (
    <Routes>
      <Route index element={<StatusPage id={referredId} />} />
      <Route
        path="adjustment/:adjustmentId/*"
        element={<ReviewRoutes reviewsPath={`${path}/adjustment`} editPath={path} />}
      />
      <Route path="*" element={<Navigate to={path} replace />} />
    </Routes>
  );
}
