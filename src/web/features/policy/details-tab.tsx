import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roleQuestion } from '#web/shared/forms/role-question.ts';
import { managedSectionPath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { carOf, plateOf } from '#web/shared/policy/policy-identity.tsx';
import { PriceDetail } from '#web/shared/policy/price-detail.tsx';
import { usePolicyRenderer } from '#web/shared/policy/use-policy-renderer.ts';
import { EndorsementNotices } from '#web/shared/proposal/endorsements.tsx';
import { ChangeLink } from '#web/ui/change-link.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { SummaryCard } from '#web/ui/lists/summary-card.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { AutoRenewal } from './auto-renewal.tsx';
import { ChangeRegistration } from './change-registration.tsx';
import { Cover } from './cover.tsx';
import { History } from './history.tsx';

function Overview(): ReactNode {
  const { t } = useTranslation();
  const { day, moment } = useFormatters();
  const { policy, quote, scheme } = useOpenPolicy();
  const { renews, endsAt } = policy.standing.cover;
  // A subscription runs on, so it has no end to show until it is ending.
  const showsEnd = policy.kind !== 'SUBSCRIPTION' || !renews;
  return (
    <section className="stack" aria-label={t('policy.details')}>
      <h2>{scheme.name}</h2>
      <div className="card policy-overview">
        <DetailList>
          <PriceDetail />
          <Detail label={t('policy.starts')}>{day(policy.policyDetail.inceptedAt)}</Detail>
          {showsEnd && <Detail label={t('policy.ends')}>{moment(endsAt)}</Detail>}
          <Detail label={t('policy.insurer')}>{quote.mainInsurer.name}</Detail>
        </DetailList>
      </div>
    </section>
  );
}

function CarAndDrivers(): ReactNode {
  const { t } = useTranslation();
  const { policy, product, quote, basePath } = useOpenPolicy();
  const { questionnaire } = usePolicyRenderer().environment;
  const carSection = roleQuestion(questionnaire, product.roles.vehicle)?.formId;
  const driversSection = product.sections.find(({ repeat }) => repeat)?.id;
  const change = (what: string, formId: string | undefined): ReactNode => {
    const managed = policy.management?.sections.find(({ section }) => section === formId);
    return managed && <ChangeLink what={what} to={managedSectionPath(basePath, managed.id)} />;
  };
  const company = quote.insuredProfiles.find(({ policyholder }) => policyholder)?.companyName;
  const first = company ? 'policy.car.main' : 'policy.car.policyholder';
  return (
    <section className="stack">
      <h2>{t('policy.car.heading')}</h2>
      <SummaryCard title={t('policy.car.title')} action={change(t('policy.car.title'), carSection)}>
        <DetailList>
          <Detail label={t('policy.car.model')}>{carOf(policy, product)}</Detail>
          <Detail label={t('policy.registration')} action={<ChangeRegistration />}>
            {plateOf(policy, product) ?? t('account.notGiven')}
          </Detail>
        </DetailList>
      </SummaryCard>
      <SummaryCard
        title={t('policy.car.drivers')}
        action={change(t('policy.car.drivers'), driversSection)}
      >
        <DetailList>
          {company && <Detail label={t('policy.car.policyholder')}>{company}</Detail>}
          {quote.insuredProfiles.map(({ profileCode, policyholder, firstName, lastName }) => (
            <Detail key={profileCode} label={t(policyholder ? first : 'policy.car.additional')}>
              {firstName && lastName ? `${firstName} ${lastName}` : t('policy.car.noName')}
            </Detail>
          ))}
        </DetailList>
      </SummaryCard>
    </section>
  );
}

export default function DetailsTab(): ReactNode {
  const { quote } = useOpenPolicy();
  return (
    <>
      <Overview />
      <CarAndDrivers />
      <Cover />
      <EndorsementNotices {...quote} />
      <AutoRenewal />
      <History />
    </>
  );
}
