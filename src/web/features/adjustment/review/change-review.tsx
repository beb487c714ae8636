import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useAdjustmentActions } from '#web/api/adjustments.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { referredChangePath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ReviewCard } from '#web/shared/referral/review-card.tsx';

interface ChangeReviewProps {
  adjustment: Adjustment;
  /** Offer the way to cancel, for a fact that was declined. */
  mayCancel?: boolean;
}

/** The sums of a change last only minutes, so one that is decided is drawn up again to go on. */
export function ChangeReview({ adjustment, mayCancel }: ChangeReviewProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { basePath } = useOpenPolicy();
  const { resume } = useAdjustmentActions();
  const { adjustmentId: id, referral: status } = adjustment;
  const goOn = useAction(async () => {
    const { adjustmentId } = await resume(id);
    await navigate(`${referredChangePath(basePath, id)}/adjustment/${adjustmentId}`);
  });
  return (
    <ReviewCard kind="change" id={id} status={status}>
      {(status === 'ACCEPTED' || (status === 'DECLINED' && mayCancel)) && (
        <Button loading={goOn.pending} onClick={() => goOn.run()}>
          {t(`referral.review.${status}.action`)}
        </Button>
      )}
    </ReviewCard>
  );
}
