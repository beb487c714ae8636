import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { referredChangePath } from '#web/shared/policy/changes/change-paths.ts';
import { useClosingWords } from '#web/shared/policy/closing-words.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ReferralReasons } from '#web/shared/proposal/referral-reasons.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useAdjustmentWords } from '../use-adjustment-words.ts';
import { ChangeReview } from './change-review.tsx';
import { Differences } from './differences.tsx';
import { DiscardPage } from './discard-page.tsx';
import { updatedQuoteOf } from './outcome.ts';
import { Proration } from './proration.tsx';
import { useConfirmation, type ReviewProps } from './use-confirmation.tsx';

function Agreement(props: ReviewProps): ReactNode {
  const { t } = useTranslation();
  const confirmation = useConfirmation(props);
  const box = useRef<HTMLInputElement>(null);
  const [agreed, setAgreed] = useState(false);
  const [tried, setTried] = useState(false);
  const remind = (): void => {
    setTried(true);
    box.current?.focus();
  };
  return (
    <>
      <label className="card agreement">
        <input ref={box} type="checkbox" checked={agreed} onChange={() => setAgreed(!agreed)} />
        {t('adjustment.referral.agreement')}
      </label>
      {tried && !agreed && (
        <p className="error-text" role="alert">
          {t('adjustment.referral.required')}
        </p>
      )}
      <div className="actions">
        <Button
          variant="destructive"
          disabled={!agreed}
          loading={confirmation.pending}
          onClick={() => confirmation.run()}
          onBlockedClick={remind}
        >
          {t('adjustment.referral.confirm')}
        </Button>
        {!updatedQuoteOf(props.adjustment).declined && <ChatButton />}
      </div>
      {confirmation.modal}
    </>
  );
}

/** A fact that cannot be covered. Confirming it cancels the policy. */
function EndingPage(props: ReviewProps): ReactNode {
  const { adjustment, editPath } = props;
  const { t } = useTranslation();
  const { date } = useAdjustmentWords(adjustment);
  const closing = useClosingWords(adjustment.closing);
  const when = adjustment.ending === 'NTU' ? 'beforeStart' : 'today';
  return (
    <Page
      back={{ text: t('adjustment.review.back'), to: editPath }}
      heading={t('adjustment.referral.heading')}
      subheading={t(
        adjustment.referral === 'OFFERED'
          ? 'referral.review.orCancel'
          : 'adjustment.referral.intro',
      )}
    >
      <div className="stack stack-loose">
        <section className="stack">
          <h2>{t('adjustment.referral.reasons')}</h2>
          <ReferralReasons quote={updatedQuoteOf(adjustment)} />
        </section>
        <ChangeReview adjustment={adjustment} />
        <Differences differences={adjustment.differences} />
        <section className="stack">
          <h2>{closing.heading}</h2>
          <div className="card stack">
            <Proration adjustment={adjustment} />
            <p className="settlement">{closing.text}</p>
          </div>
        </section>
        <div className="stack">
          <Notice tone="error" heading={t('adjustment.referral.warning')}>
            {t(`adjustment.referral.${when}`, { date })}
          </Notice>
          <Agreement {...props} />
        </div>
      </div>
    </Page>
  );
}

export function ReferralPage(props: ReviewProps): ReactNode {
  const { basePath } = useOpenPolicy();
  const { adjustmentId, referral } = props.adjustment;
  if (referral === 'WAITING' || referral === 'ACCEPTED')
    return <Navigate to={referredChangePath(basePath, adjustmentId)} replace />;
  return props.adjustment.ending ? <EndingPage {...props} /> : <DiscardPage {...props} />;
}
