import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, type PageProps } from '#web/ui/page.tsx';
import { EarlyReferral } from './early-referral.tsx';
import { ProgressList } from './progress-list.tsx';

interface DisclosurePageProps extends Pick<PageProps, 'back' | 'children'> {
  sectionId: string;
  /** In place of the section's own heading and introduction. */
  heading?: string;
}

export function DisclosurePage(props: DisclosurePageProps): ReactNode {
  const { sectionId, back, heading, children } = props;
  const { t } = useTranslation();
  const { state } = useLocation();
  const { proposal, product } = useOpenProposal();
  const { wording } = formOf(product, sectionId);
  const isIncomplete = proposal.sections.some(({ id, complete }) => id === sectionId && !complete);
  return (
    <Page
      back={back}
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
