import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { feesToPay } from '#domain/credit/payments.ts';
import { Button } from '#renderer/react/index.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useAdjustmentActions } from '#web/api/adjustments.ts';
import { hasStatus } from '#web/api/client/api-error.ts';
import { FailurePage } from '#web/shared/messages/failure-page.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { carOf } from '#web/shared/policy/policy-identity.tsx';
import { WaiveFee } from '#web/shared/pricing/waive-fee.tsx';
import { UpgradeLeftNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { cancellationRequest } from './cancellation-form.ts';
import { Refund } from './refund.tsx';
import { UninsuredNotice } from './uninsured-notice.tsx';

function Summary(props: { adjustment: Adjustment; reload: () => Promise<unknown> }): ReactNode {
  const { adjustment, reload } = props;
  const { t } = useTranslation();
  const { moment, money } = useFormatters();
  const { policy, product } = useOpenPolicy();
  const { adjustmentId: id, ending, deferred, effectiveAt, fees } = adjustment;
  const fee = feesToPay(fees);
  const noFee = t(fees ? 'charges.free' : 'cancellation.confirm.noFee');
  const [code] = adjustment.reason?.split('|') ?? [];
  const reason = policy.cancellation?.reasons.find((one) => one.code === code);
  const timing = deferred ? 'deferred' : 'CANCELLED';
  const when = ending === 'NTU' || ending === 'VOIDED' ? ending : timing;
  return (
    <section className="card cancellation-card">
      <h2 className="card-heading">{t('cancellation.confirm.summary')}</h2>
      <DetailList>
        <Detail label={t('policy.car.title')}>{carOf(policy, product)}</Detail>
        {reason && <Detail label={t('cancellation.confirm.reason')}>{reason.text}</Detail>}
        <Detail label={t('cancellation.confirm.ends')}>
          {t(`cancellation.confirm.when.${when}`, { moment: moment(effectiveAt) })}
        </Detail>
        <Detail label={t('cancellation.confirm.fee')}>{fee > 0 ? money(fee) : noFee}</Detail>
      </DetailList>
      <WaiveFee waiver={{ subject: 'adjustment', id }} amount={fee} reload={reload} />
    </section>
  );
}

export function ConfirmPage({ answers }: { answers: unknown }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { policy, basePath, reload } = useOpenPolicy();
  const { create, read, commit } = useAdjustmentActions();
  const [wasGone, setWasGone] = useState(false);
  // A refusal means that the policy is no longer as it was loaded. The fresh one says what to show.
  const catchUp = async (error: unknown): Promise<never> => {
    if (hasStatus(error, 409)) await reload();
    throw error;
  };
  const request = cancellationRequest(policy.policyId, answers);
  const visit = useId();
  const drawn = useSWRImmutable<Adjustment, unknown>([visit, request], () =>
    create(request).catch(catchUp),
  );
  const confirm = useAction(async ({ adjustmentId }: Adjustment) => {
    try {
      await commit(adjustmentId);
      await navigate(`${basePath}/cancellation-confirmation`, { replace: true });
    } catch (error) {
      if (!hasStatus(error, 410)) await catchUp(error);
      await drawn.mutate();
      setWasGone(true);
    }
  });

  const adjustment = drawn.data;
  if (drawn.error) return <FailurePage error={drawn.error} />;
  if (!adjustment) return <PageSkeleton />;
  return (
    <Page
      back={{ text: t('cancellation.back'), to: basePath }}
      upperHeader={t('account.policies.number', { number: policy.policyNumber })}
      heading={t('cancellation.confirm.heading')}
      subheading={t('cancellation.confirm.intro')}
    >
      <div className="stack">
        <Summary
          adjustment={adjustment}
          reload={() => drawn.mutate(read(adjustment.adjustmentId), { revalidate: false })}
        />
        <Refund adjustment={adjustment} />
        {adjustment.ending === 'VOIDED' && <UninsuredNotice />}
        <UpgradeLeftNotice handover={adjustment.handover} />
        <Notice tone="info">{t('cancellation.confirm.law')}</Notice>
        {wasGone && (
          <Notice tone="error" heading={t('cancellation.confirm.gone.heading')}>
            {t('cancellation.confirm.gone.text')}
          </Notice>
        )}
        <div className="actions">
          <Button
            variant="destructive"
            loading={confirm.pending}
            onClick={() => confirm.run(adjustment)}
          >
            {t('cancellation.confirm.action')}
          </Button>
          <Button
            variant="text"
            onClick={() => void navigate(`${basePath}/cancel`, { state: answers })}
          >
            {t('cancellation.confirm.change')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
