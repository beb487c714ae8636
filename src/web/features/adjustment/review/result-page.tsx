import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import useSWR from 'swr';
import { Button } from '#renderer/react/index.ts';
import { useAdjustmentActions } from '#web/api/adjustments.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { FeedbackPrompt } from '#web/shared/support/feedback-prompt.tsx';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Page } from '#web/ui/page.tsx';
import { useAdjustmentWords } from '../use-adjustment-words.ts';
import { DeadEnd } from './dead-end.tsx';
import { paymentFailureOf, resultOf, timingOf } from './outcome.ts';
import type { ReviewProps } from './use-confirmation.tsx';

function Result({ adjustment }: ReviewProps): ReactNode {
  const { t } = useTranslation();
  const { policy, basePath } = useOpenPolicy();
  const { date, settlement } = useAdjustmentWords(adjustment, 'short');
  const isDated =
    adjustment.confirmed && timingOf(adjustment, policy.policyDetail.inceptedAt) === 'dated';
  const text = t(`adjustment.result.${isDated ? 'dated' : resultOf(adjustment)}`, { date });
  if (!adjustment.confirmed) {
    return <DeadEnd heading={t('adjustment.result.failed')} subheading={text} />;
  }
  return (
    <Page heading={t('adjustment.result.heading')} subheading={text}>
      <div className="stack stack-loose">
        <IconRows>
          <IconRow icon="card" title={t('adjustment.result.payment')}>
            <p className="muted">{settlement}</p>
          </IconRow>
          <IconRow icon="document" title={t('adjustment.result.documents')}>
            <p className="muted">
              {t(`adjustment.result.${isDated ? 'documentsLater' : 'documentsText'}`, { date })}
            </p>
          </IconRow>
        </IconRows>
        <div className="actions">
          <Button component={Link} to={basePath}>
            {t('adjustment.toPolicy')}
          </Button>
          <Button variant="secondary" component={Link} to={`${basePath}/documents`}>
            {t('adjustment.result.toDocuments')}
          </Button>
        </div>
      </div>
      <FeedbackPrompt type="mta" tags={{ adjustmentId: adjustment.adjustmentId }} />
    </Page>
  );
}

/** Back from the card page. Committing finds out whether the payment has confirmed the change. */
function CardReturn(props: ReviewProps): ReactNode {
  const { t } = useTranslation();
  const { reload } = useOpenPolicy();
  const { commit } = useAdjustmentActions();
  const { data, error, isValidating, mutate } = useSWR<unknown, unknown>(
    ['commit', useId()],
    () => commit(props.adjustment.adjustmentId).then(reload),
    { onError: reportError },
  );
  if (data || (error && props.adjustment.confirmed)) return <Result {...props} />;
  if (!error) {
    return (
      <Page heading={t('adjustment.card.heading')} subheading={t('adjustment.card.text')}>
        <span className="cf-spinner" aria-hidden />
      </Page>
    );
  }
  const failure = paymentFailureOf(problemOf(error)?.code);
  const label = t(`adjustment.card.${failure}.action`);
  return (
    <DeadEnd heading={t('adjustment.gone.title')} subheading={t(`adjustment.card.${failure}.text`)}>
      {failure === 'unknown' ? (
        <Button loading={isValidating} onClick={() => void mutate()}>
          {label}
        </Button>
      ) : (
        <Button component={Link} to={failure === 'gone' ? props.editPath : props.path}>
          {label}
        </Button>
      )}
    </DeadEnd>
  );
}

export function ResultPage(props: ReviewProps): ReactNode {
  const [query] = useSearchParams();
  // An address alone must never confirm a change that needs no payment.
  const isFromCard = query.get('from') === 'card' && props.adjustment.paymentRequired;
  return isFromCard ? <CardReturn {...props} /> : <Result {...props} />;
}
