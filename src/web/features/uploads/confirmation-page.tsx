import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { UploadType } from '#schemas/generated/api.ts';
import { useUploads } from '#web/api/uploads.ts';
import { FailurePage } from '#web/shared/messages/failure-page.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { SentFiles } from './sent-files.tsx';

export function ConfirmationPage({ settings, wording }: UploadType): ReactNode {
  const { t } = useTranslation();
  const { policy, basePath } = useOpenPolicy();
  const { data, error, isValidating } = useUploads(policy.policyId);
  const sent = data?.filter(({ purpose }) => purpose === settings.id) ?? [];
  if (sent.length === 0) {
    if (error) return <FailurePage error={error} />;
    if (!data || isValidating) return <PageSkeleton />;
    return <Navigate to={`${basePath}/uploads/${settings.id}`} replace />;
  }
  return (
    <Page
      upperHeader={wording.title}
      heading={t('uploads.confirmation.heading')}
      subheading={t('uploads.confirmation.text')}
    >
      <div className="stack stack-loose upload-form">
        <SentFiles uploads={sent} />
        <div className="actions">
          <Button component={Link} to={basePath}>
            {t('uploads.back')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
