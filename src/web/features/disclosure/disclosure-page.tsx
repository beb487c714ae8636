import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { answerPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ReferralReasons } from '#web/shared/proposal/referral-reasons.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, type PageProps } from '#web/ui/page.tsx';
import { ProgressList } from './progress-list.tsx';

/** Says straight after a section that it will refer the quote, so that nobody fills in the rest for nothing. */
function EarlyReferral(): ReactNode {
  const { t } = useTranslation();
  const { hash } = useLocation();
  const { proposal, basePath } = useOpenProposal();
  const { quote, status } = proposal;
  // Someone who has followed a link to an answer has just read this.
  if (!quote.referredAnswers?.length || status === 'REFERRAL' || hash) return null;
  return (
    <section className="card stack">
      <h2 className="card-heading">
        {t(quote.declined ? 'referral.declined.heading' : 'referral.early.heading')}
      </h2>
      <ReferralReasons quote={quote} pathOf={(answer) => answerPath(basePath, answer)} />
      <p className="muted">
        {quote.declined
          ? t('referral.declined.advice')
          : t('referral.early.text', { reference: proposal.externalReference })}
      </p>
    </section>
  );
}

interface DisclosurePageProps extends Pick<PageProps, 'back' | 'upperHeader' | 'children'> {
  sectionId: string;
  /** In place of the section's own heading and introduction. */
  heading?: string;
}

export function DisclosurePage(props: DisclosurePageProps): ReactNode {
  const { sectionId, back, heading, upperHeader, children } = props;
  const { t } = useTranslation();
  const { state } = useLocation();
  const { proposal, product } = useOpenProposal();
  const { wording } = formOf(product, sectionId);
  const isIncomplete = proposal.sections.some(({ id, complete }) => id === sectionId && !complete);
  return (
    <Page
      back={back}
      upperHeader={upperHeader}
      title={heading ?? wording.title}
      heading={heading ?? wording.heading ?? wording.title}
      subheading={heading ? undefined : wording.intro}
      sidebar={<ProgressList currentId={sectionId} />}
    >
      <div className="stack stack-loose">
        {state === 'reopened' && isIncomplete && (
          <Notice tone="warning" heading={t('disclosure.reopened.heading')}>
            {t('disclosure.reopened.text')}
          </Notice>
        )}
        <EarlyReferral />
        {children}
      </div>
    </Page>
  );
}
