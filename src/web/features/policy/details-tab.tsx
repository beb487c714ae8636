import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { disclosureOf, textFor } from '#domain/proposal/disclosure.ts';
import { formatDate, formatPence } from '#renderer/engine/format.ts';
import { buildQuestionnaire, flatten } from '#renderer/engine/questionnaire.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import { displayPlate } from '#renderer/widgets/registration/definition.ts';
import type { ProductView, Quote } from '#schemas/generated/api.ts';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { PolicyBadge } from '#web/app/policy-badge.tsx';
import { activeScheduleOf } from '#web/app/proposal-details.ts';
import { Detail, DetailList } from '#web/ui/detail-list.tsx';
import { NumberPlate } from '#web/ui/number-plate.tsx';
import { useSite } from '#web/ui/site.ts';
import DocumentsTab from './documents-tab.tsx';

function plateOf(quote: Quote, product: ProductView): string | undefined {
  const { registration } = product.roles;
  const plate = textFor(disclosureOf(quote), registration);
  const question = buildQuestionnaire(product)
    .sections.flatMap(flatten)
    .find(({ dottedName }) => dottedName === registration);
  return plate && question ? displayPlate(plate, question.input) : plate;
}

export default function DetailsTab(): ReactNode {
  const { policy, product } = useOpenPolicy();
  const { t } = useTranslation();
  const { formats, today } = useSite();
  const { policyStatus, inceptedAt } = policy.policyDetail;
  const { quote } = policy.currentPolicyVersion;
  const dayOf = (instant: string): string => dateAt(new Date(instant), formats.timeZone);
  const { type, payments, totals, premiumBreakdown } = activeScheduleOf(quote);
  const discountEnd = premiumBreakdown.find(({ endAt }) => endAt)?.endAt;
  const price = payments > 1 ? totals.totalPremium : totals.discountedAmount;
  const plate = plateOf(quote, product);
  return (
    <>
      <section className="card" aria-label={t('policy.details')}>
        <DetailList>
          <Detail label={t('policy.number')}>{policy.policyNumber}</Detail>
          <Detail label={t('policy.status')}>
            <PolicyBadge status={policyStatus} />
          </Detail>
          {plate && (
            <Detail label={t('policy.registration')}>
              <NumberPlate registration={plate} />
            </Detail>
          )}
          <Detail label={t('policy.starts')}>{formatDate(dayOf(inceptedAt), formats)}</Detail>
          <Detail label={t('policy.price')}>
            {formatPence(price, formats)} {t(`quote.schedules.${type}.per`)}
            {payments > 1 && discountEnd && today < dayOf(discountEnd) && (
              <p className="small muted">
                {t('policy.untilDate', {
                  discounted: formatPence(totals.discountedAmount, formats),
                  date: formatDate(dayOf(discountEnd), formats),
                })}
              </p>
            )}
          </Detail>
          <Detail label={t('policy.insurer')}>{quote.mainInsurer.name}</Detail>
        </DetailList>
      </section>
      <DocumentsTab />
    </>
  );
}
