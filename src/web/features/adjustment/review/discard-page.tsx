import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { answerFor, disclosureOf } from '#domain/proposal/state/disclosure.ts';
import { sameValue } from '#foundation/data.ts';
import { Button } from '#renderer/react/index.ts';
import { forgetChange } from '#web/shared/forms/drafts.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ReferralReasons } from '#web/shared/proposal/referral-reasons.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { ChangeReview } from './change-review.tsx';
import { updatedQuoteOf } from './outcome.ts';
import type { ReviewProps } from './use-confirmation.tsx';

/** A change that cannot be covered, and that the customer need not make. */
export function DiscardPage({ adjustment, editPath }: ReviewProps): ReactNode {
  const { t } = useTranslation();
  const { product, basePath } = useOpenPolicy();
  const navigate = useNavigate();
  const discard = (): void => {
    forgetChange(adjustment.adjustmentId);
    void navigate(basePath, { replace: true });
  };
  const quote = updatedQuoteOf(adjustment);
  const before = disclosureOf(adjustment.previousPolicyVersion.quote);
  const after = disclosureOf(adjustment.updatedPolicyVersions[0]?.quote ?? quote);
  const { vehicle } = product.roles;
  const isSameCar = sameValue(answerFor(before, vehicle), answerFor(after, vehicle));
  const notDriver = isSameCar ? 'other' : 'car';
  const kind = after.others.length > before.others.length ? 'driver' : notDriver;
  return (
    <Page
      back={{ text: t('adjustment.review.back'), to: editPath }}
      heading={t(`referral.discard.${kind}.heading`)}
      subheading={t(`referral.discard.${kind}.text`)}
    >
      <div className="stack stack-loose">
        <section className="stack">
          <h2>{t('adjustment.referral.reasons')}</h2>
          <ReferralReasons quote={quote} />
          <p>{t('referral.discard.advice')}</p>
        </section>
        <ChangeReview adjustment={adjustment} />
        <div className="actions">
          <Button
            variant={adjustment.referral === 'OFFERED' ? 'secondary' : undefined}
            onClick={discard}
          >
            {t('referral.discard.action')}
          </Button>
          {!quote.declined && <ChatButton />}
        </div>
      </div>
    </Page>
  );
}
