import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CustomerPolicy, Scheme } from '#schemas/generated/api.ts';
import { useUploadActions, useUploads } from '#web/api/uploads.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { PolicyBadge } from '#web/shared/policy/policy-badge.tsx';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { CaseCard } from './case-card.tsx';
import { PolicyClaims } from './policy-claims.tsx';

function Files({ policyId, scheme }: { policyId: string; scheme?: Scheme }): ReactNode {
  const { t } = useTranslation();
  const { moment } = useFormatters();
  const { data: uploads } = useUploads(policyId);
  const { download } = useUploadActions(policyId);
  const titleOf = (purpose: string): string =>
    scheme?.uploads?.find(({ settings }) => settings.id === purpose)?.wording.title ?? purpose;
  return (
    <div className="stack">
      <h3>{t('admin.files.heading')}</h3>
      {uploads?.length === 0 && <p className="small muted">{t('admin.files.none')}</p>}
      {uploads?.map((upload) => (
        <div key={upload.uploadId} className="admin-row">
          <div>
            <p>{upload.fileName}</p>
            <p className="small muted">
              {titleOf(upload.purpose)} · {moment(upload.committedAt)}
            </p>
            {upload.comment && <q className="small">{upload.comment}</q>}
          </div>
          <button
            type="button"
            className="link-button"
            aria-label={t('uploads.downloadNamed', { name: upload.fileName })}
            onClick={() => void download(upload).catch(showError)}
          >
            {t('uploads.download')}
          </button>
        </div>
      ))}
    </div>
  );
}

export function PolicyCase({ policy }: { policy: CustomerPolicy }): ReactNode {
  const { t } = useTranslation();
  const { policyId, policyNumber, schemeCode } = policy;
  const scheme = useSite().schemes.find((each) => each.schemeCode === schemeCode);
  return (
    <CaseCard
      title={t('admin.policy', { policyNumber })}
      to={scheme && policyPath(scheme, policyId)}
      registration={policy.registration}
      badge={<PolicyBadge status={policy.status} />}
    >
      <PolicyClaims policy={policy} />
      <Files policyId={policyId} scheme={scheme} />
    </CaseCard>
  );
}
