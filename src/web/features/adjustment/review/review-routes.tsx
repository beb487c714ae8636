import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { useAdjustment } from '#web/api/adjustments.ts';
import { forgetChange, originOf } from '#web/shared/forms/drafts.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { AllowedPage } from './allowed-page.tsx';
import { DeadEnd } from './dead-end.tsx';
import { ReferralPage } from './referral-page.tsx';
import { ResultPage } from './result-page.tsx';
import type { ReviewProps } from './use-confirmation.tsx';
import './review.css';

function InvalidPage({ editPath }: ReviewProps): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd
      back={{ text: t('adjustment.review.back'), to: editPath }}
      heading={t('adjustment.invalid.heading')}
      subheading={t('adjustment.invalid.text')}
    />
  );
}

const pagesByOutcome = { ALLOWED: AllowedPage, REFERRAL: ReferralPage, INVALID: InvalidPage };

function Review(props: ReviewProps): ReactNode {
  const { outcome, confirmed } = props.adjustment;
  // One that is confirmed on this page is on its way to its result.
  const [wasConfirmed] = useState(confirmed);
  const OutcomePage = pagesByOutcome[outcome];
  return wasConfirmed ? <Navigate to={props.editPath} replace /> : <OutcomePage {...props} />;
}

export function ReviewRoutes(props: { reviewsPath: string; editPath: string }): ReactNode {
  const { adjustmentId = '' } = useParams();
  const { policy } = useOpenPolicy();
  const { data: adjustment, error } = useAdjustment(adjustmentId);
  const { reviewsPath } = props;
  const isConfirmed = adjustment?.confirmed;
  const editPath = (!isConfirmed && originOf(adjustmentId)?.path) || props.editPath;
  useEffect(() => {
    if (isConfirmed) forgetChange(adjustmentId);
  }, [isConfirmed, adjustmentId]);
  const leave = <Navigate to={editPath} replace />;
  if (adjustment === undefined) return <PendingPage error={error} />;
  if (adjustment?.policyId !== policy.policyId || adjustment.adjustmentType === 'CAN') return leave;
  const review = { adjustment, editPath, path: `${reviewsPath}/${adjustmentId}` };
  return (
    <Routes key={adjustmentId}>
      <Route index element={<Review {...review} />} />
      <Route path="result" element={<ResultPage {...review} />} />
      <Route path="*" element={leave} />
    </Routes>
  );
}
