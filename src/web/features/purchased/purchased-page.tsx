import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { regularPayment } from '#domain/credit/payments.ts';
import { textFor } from '#domain/proposal/state/disclosure.ts';
import { dateAt } from '#foundation/zone.ts';
import { Button } from '#renderer/react/index.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { homePath, policyPath } from '#web/shared/navigation/paths.ts';
import { PriceNote } from '#web/shared/pricing/price-note.tsx';
import { rowsNamed, useAnswerRows } from '#web/shared/proposal/answer-rows.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { activeScheduleOf, fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { HandoverNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { useSession } from '#web/shared/session/session.ts';
import { FeedbackPrompt } from '#web/shared/support/feedback-prompt.tsx';
import { Icon } from '#web/ui/icon.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { NumberPlate } from '#web/ui/number-plate.tsx';
import { useSite } from '#web/ui/site.ts';
import { usePageArrival } from '#web/ui/use-page-arrival.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import './purchased.css';

function PolicyCard({ starts }: { starts: string }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { proposal, product } = useOpenProposal();
  const rows = useAnswerRows();
  const inWords = (role: string): string | undefined => rowsNamed(rows, [role])[0]?.text;
  const schedule = activeScheduleOf(proposal.quote);
  const { type } = schedule;
  const holder = proposal.quote.insuredProfiles.find(({ policyholder }) => policyholder);
  return (
    <section className="card purchased-policy" aria-label={t('purchased.policy')}>
      <div className="spread spread-wrap purchased-number">
        <p>
          <span className="eyebrow">{t('purchased.number')}</span>{' '}
          <strong>{proposal.policyNumber}</strong>
        </p>
        <NumberPlate registration={inWords(product.roles.registration) ?? ''} />
      </div>
      <DetailList>
        <Detail label={t('purchased.car')}>{inWords(product.roles.vehicle)}</Detail>
        <Detail label={t('purchased.policyholder')}>
          {holder && (holder.companyName ?? fullNameOf(holder))}
        </Detail>
        <Detail label={t('purchased.starts')}>{starts}</Detail>
        <Detail label={t('quote.price.heading')}>
          {money(regularPayment(schedule))} {t(`quote.schedules.${type}.per`)}{' '}
          <PriceNote schedule={schedule} />
        </Detail>
        <Detail label={t('quote.price.insurer')}>{proposal.quote.mainInsurer.name}</Detail>
      </DetailList>
    </section>
  );
}

function NextSteps({ deferred }: { deferred: boolean }): ReactNode {
  const { t } = useTranslation();
  const { moment } = useFormatters();
  const { signedIn, signIn } = useSession();
  const { data: user } = usePolicyholder();
  const { disclosure, product, proposal, scheme } = useOpenProposal();
  const documents = proposal.policyId
    ? `${policyPath(scheme, proposal.policyId)}/documents`
    : homePath;
  const email = signedIn ? user?.email : textFor(disclosure, product.roles.email);
  const isSeamless = proposal.handover?.fit === 'SEAMLESS';
  const leave = useAction(() => signIn({ email, returnTo: documents }));
  return (
    <section className="stack">
      <h2>{t('purchased.next.heading')}</h2>
      <IconRows>
        <IconRow icon="mail" title={t('purchased.next.mail.title')}>
          <p className="small muted">{email && t('purchased.next.mail.text', { email })}</p>
        </IconRow>
        {deferred && !(isSeamless && proposal.handover?.role === 'DRIVEAWAY') && (
          <IconRow icon="calendar" title={t('purchased.next.wait.title')}>
            <p className="small muted">{t('purchased.next.wait.text')}</p>
          </IconRow>
        )}
        <IconRow icon="person" title={t('purchased.next.manage.title')}>
          <p className="small muted">{t('purchased.next.manage.text')}</p>
        </IconRow>
        {scheme.kind === 'DRIVEAWAY' && proposal.endAt ? (
          !isSeamless && (
            <IconRow icon="shield" title={t('purchased.next.ends.title')}>
              <p className="small muted">
                {t('purchased.next.ends.text', { moment: moment(proposal.endAt) })}
              </p>
            </IconRow>
          )
        ) : (
          <IconRow icon="shield" title={t('purchased.next.cancel.title')}>
            <p className="small muted">{t('purchased.next.cancel.text')}</p>
          </IconRow>
        )}
      </IconRows>
      <div className="actions">
        {signedIn ? (
          <>
            <Button component={Link} to={documents}>
              {t('purchased.documents')}
            </Button>
            <Button variant="secondary" component={Link} to={homePath}>
              {t('purchased.dashboard')}
            </Button>
          </>
        ) : (
          <Button loading={leave.pending} onClick={() => leave.run()}>
            {t('purchased.signIn')}
          </Button>
        )}
      </div>
    </section>
  );
}

export default function PurchasedPage(): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { proposalCode, quote, startAt, today, handover } = useOpenProposal().proposal;
  const name = quote.insuredProfiles.find(({ policyholder }) => policyholder)?.firstName;
  const startDate = startAt ? dateAt(new Date(startAt), formats.timeZone) : today;
  const date = useFormatters().day(startDate);
  const state = startDate > today ? 'deferred' : 'active';
  const heading = usePageArrival(t('purchased.title'));
  return (
    <>
      <div className="on-dark purchased-top">
        <div className="site-width">
          <span className="purchased-tick">
            <Icon name="check" />
          </span>
          <h1 ref={heading} tabIndex={-1}>
            {t(`purchased.${state}.heading`, { name })}
          </h1>
          <p>{t(`purchased.${state}.text`, { date })}</p>
        </div>
      </div>
      <div className="site-width purchased">
        <PolicyCard starts={date} />
        <HandoverNotice handover={handover} />
        <NextSteps deferred={state === 'deferred'} />
        <FeedbackPrompt type="bind" tags={{ proposalCode }} inline />
      </div>
    </>
  );
}
