import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ManagementOptions } from '#schemas/generated/api.ts';
import { AdjustmentForm } from '#web/shared/policy/changes/adjustment-form.tsx';
import { managementPath, sectionReviewsPath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Page } from '#web/ui/page.tsx';

export interface SectionProps {
  managed: ManagementOptions['sections'][number];
}

export function SectionPage({ managed }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenPolicy();
  return (
    <Page
      back={{ text: t('disclosure.back'), to: managementPath(basePath) }}
      heading={managed.title}
      subheading={t('adjustment.management.sectionIntro')}
    >
      <AdjustmentForm
        formId={managed.section}
        adjustmentType={managed.adjustmentType}
        reviewsPath={sectionReviewsPath(basePath, managed.id)}
      />
    </Page>
  );
}
