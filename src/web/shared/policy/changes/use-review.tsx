import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import type { AdjustmentType, Change } from '#schemas/generated/api.ts';
import { useAdjustmentActions } from '#web/api/adjustments.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { choiceName, rememberOrigin } from '#web/shared/forms/drafts.ts';
import { withPlateOverride } from '#web/shared/forms/plate-override.ts';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { SupportModal } from '#web/shared/support/support-modal.tsx';
import { useOpenPolicy } from '../open-policy.tsx';
import { changesNothing } from './changes-nothing.ts';

export interface ReviewTarget {
  /** The review is at this path and then the adjustment's id. */
  reviewsPath: string;
  adjustmentType?: AdjustmentType;
}

interface Review {
  /** Opens the review, or explains why not. It rejects with any refusal that it cannot explain. */
  openReview: (changes: Change[]) => Promise<void>;
  modal: ReactNode;
}

/** Asks what changes to the open policy would do. `draft` names the unsaved answers behind them. */
export function useReview(
  { reviewsPath, adjustmentType = 'MTA' }: ReviewTarget,
  draft?: string,
): Review {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const { policy, quote, effectiveOn, reload } = useOpenPolicy();
  const { admin } = useViewer();
  const { create } = useAdjustmentActions();
  const [obstacle, setObstacle] = useState<{ title: string; text: string }>();

  function explain(error: unknown): void {
    const { code, errors = [] } = problemOf(error) ?? {};
    if (code === 'no-changes') return showSnackbar(t('adjustment.noChanges'));
    if (code === 'in-renewal') {
      const title = t('adjustment.inRenewal.title');
      return setObstacle({ title, text: t('adjustment.inRenewal.text') });
    }
    if (code !== 'profile-failed') throw error;
    const worded = errors.find(({ message }) => message);
    if (!worded)
      return reportError(new Error(`Refused by ${errors.map((one) => one.code).join()}`));
    setObstacle({ title: worded.header ?? t('adjustment.refused'), text: worded.message });
  }

  async function openReview(changes: Change[]): Promise<void> {
    if (adjustmentType === 'MTA' && changesNothing(changes, quote)) {
      return showSnackbar(t('adjustment.noChanges'));
    }
    try {
      const { adjustmentId } = await withPlateOverride(admin, (plateOverride) =>
        create({
          policyId: policy.policyId,
          adjustmentType,
          changes,
          effectiveAt: effectiveOn,
          plateOverride,
        }),
      );
      const date = effectiveOn && choiceName(policy.policyId, reviewsPath);
      const drafts = [draft, date].filter((name) => name !== undefined);
      rememberOrigin(adjustmentId, { path: pathname, drafts });
      await navigate(`${reviewsPath}/${adjustmentId}`);
    } catch (error) {
      if (problemOf(error)?.code === 'changed-elsewhere') await reload();
      explain(error);
    }
  }

  const modal = obstacle && <SupportModal {...obstacle} onClose={() => setObstacle(undefined)} />;
  return { openReview, modal };
}
