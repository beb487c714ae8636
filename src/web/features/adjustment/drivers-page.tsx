import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import type { InsuredProfile } from '#schemas/generated/api.ts';
import { useDriversSeen, useDriverTarget } from '#web/shared/forms/drafts.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { AdjustmentForm } from '#web/shared/policy/changes/adjustment-form.tsx';
import {
  managedSectionPath,
  managementPath,
  sectionReviewsPath,
} from '#web/shared/policy/changes/change-paths.ts';
import { useReview } from '#web/shared/policy/changes/use-review.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { AddDriver, DriverRow } from '#web/shared/proposal/driver-row.tsx';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { IconRows } from '#web/ui/lists/icon-row.tsx';
import { Page } from '#web/ui/page.tsx';
import type { SectionProps } from './section-page.tsx';

/** Removing someone needs no "are you sure?", as the review asks it. */
function Driver({ managed, driver }: SectionProps & { driver: InsuredProfile }): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenPolicy();
  const { openReview, modal } = useReview({
    reviewsPath: sectionReviewsPath(basePath, managed.id),
  });
  const { profileCode, firstName, lastName } = driver;
  const removal = useAction(() => openReview([{ changeType: 'REMOVE_PROFILE', profileCode }]));
  const name = (firstName && lastName && fullNameOf(driver)) || t('disclosure.drivers.noName');
  const editPath = `${managedSectionPath(basePath, managed.id)}/profile/${profileCode}`;
  return (
    <DriverRow
      {...{ driver, name, editPath }}
      removing={removal.pending}
      onRemove={() => removal.run()}
    >
      {modal}
    </DriverRow>
  );
}

export function DriversPage({ managed }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const { policy, product, quote, disclosure, basePath } = useOpenPolicy();
  useDriversSeen(policy.policyId, quote);
  const section = formOf(product, managed.section);
  const newPath = `${managedSectionPath(basePath, managed.id)}/profile`;
  return (
    <Page
      back={{ text: t('disclosure.back'), to: managementPath(basePath) }}
      heading={managed.title}
      subheading={managed.summary}
    >
      <div className="stack">
        <IconRows>
          {quote.insuredProfiles.map((driver) => (
            <Driver key={driver.profileCode} managed={managed} driver={driver} />
          ))}
        </IconRows>
        <AddDriver section={section} count={disclosure.others.length} to={newPath} />
      </div>
    </Page>
  );
}

export function DriverPage({ managed }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const { profileCode } = useParams();
  const { policy, product, quote, basePath } = useOpenPolicy();
  const { form, wording } = formOf(product, managed.section);
  const listPath = managedSectionPath(basePath, managed.id);
  const driver = useDriverTarget(policy.policyId, quote, profileCode);
  const isFull = driver.isNew && driver.entry >= (form.repeat?.max ?? 0);
  if (driver.entry === -1 || isFull) return <Navigate to={listPath} replace />;
  return (
    <Page
      back={{ text: managed.title, to: listPath }}
      heading={wording.entryHeading ?? managed.title}
      subheading={profileCode && t('adjustment.management.sectionIntro')}
    >
      <AdjustmentForm
        formId={managed.section}
        profile={driver}
        reviewsPath={sectionReviewsPath(basePath, managed.id)}
      />
    </Page>
  );
}
