import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { forgetChange } from '#web/shared/forms/drafts.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { EndorsementNotices } from '#web/shared/proposal/endorsements.tsx';
import { HandoverNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useAdjustmentWords } from '../use-adjustment-words.ts';
import { Differences } from './differences.tsx';
import { timingOf, updatedQuoteOf } from './outcome.ts';
import { PriceChange } from './price-change.tsx';
import { useConfirmation, type ReviewProps } from './use-confirmation.tsx';

/** The special terms that the change brings with it. */
function NewTerms({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { endorsements, insuredProfiles } = updatedQuoteOf(adjustment);
  const old = adjustment.previousPolicyVersion.quote.endorsements;
  const added = endorsements.filter(
    ({ code, profileCode }) =>
      !old.some((one) => one.code === code && one.profileCode === profileCode),
  );
  return <EndorsementNotices endorsements={added} insuredProfiles={insuredProfiles} />;
}

export function AllowedPage(props: ReviewProps): ReactNode {
  const { adjustment, editPath } = props;
  const { t } = useTranslation();
  const { policy, basePath } = useOpenPolicy();
  const { date, amount } = useAdjustmentWords(adjustment);
  const confirmation = useConfirmation(props);
  const { paymentRequired, differences, adjustmentType } = adjustment;
  const isDriveaway = policy.kind === 'DRIVEAWAY';
  const start = adjustmentType === 'SDA' ? adjustment.effectiveAt : policy.policyDetail.inceptedAt;
  return (
    <Page
      back={{ text: t('adjustment.review.back'), to: editPath }}
      heading={t('adjustment.review.heading')}
      subheading={t(`adjustment.review.${timingOf(adjustment, start)}`, { date })}
    >
      <div className="stack stack-loose">
        <Differences differences={differences} />
        <NewTerms adjustment={adjustment} />
        <HandoverNotice handover={adjustment.handover} />
        {(!isDriveaway || adjustment.amountDue !== 0 || adjustment.fees) && (
          <PriceChange adjustment={adjustment} />
        )}
        {isDriveaway && !adjustment.handover?.moves && (
          <Notice tone="info" heading={t('adjustment.driveaway.heading')}>
            {t('adjustment.driveaway.text')}
          </Notice>
        )}
        <div className="stack">
          <p className="small muted">{t('adjustment.review.declaration')}</p>
          <div className="actions">
            <Button loading={confirmation.pending} onClick={() => confirmation.run()}>
              {t(`adjustment.review.${paymentRequired ? 'pay' : 'confirm'}`, { amount })}
            </Button>
            <Button
              variant="text"
              component={Link}
              to={basePath}
              onClick={() => forgetChange(adjustment.adjustmentId)}
            >
              {t('adjustment.review.discard')}
            </Button>
          </div>
        </div>
      </div>
      {confirmation.modal}
    </Page>
  );
}
