import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useReferredChanges } from '#web/api/referrals.ts';
import { referredChangePath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { reviewTones } from '#web/shared/referral/review-card.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** Each change that is with an underwriter, or that the customer must now act on. */
export function ReferredChanges(): ReactNode {
  const { t } = useTranslation();
  const { policy, basePath } = useOpenPolicy();
  const { data: changes = [] } = useReferredChanges(policy.policyId);
  return changes.map(
    ({ adjustmentId, status }) =>
      status !== 'OFFERED' && (
        <Notice
          key={adjustmentId}
          tone={reviewTones[status]}
          heading={t(`referral.review.${status}.heading`)}
        >
          <div className="notice-prompt">
            <p>{t(`referral.review.${status}.change`)}</p>
            <Button component={Link} to={referredChangePath(basePath, adjustmentId)}>
              {t('referral.review.see')}
            </Button>
          </div>
        </Notice>
      ),
  );
}
