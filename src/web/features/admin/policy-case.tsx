import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import type { CustomerPolicy, Scheme } from '#schemas/generated/api.ts';
import { useUploadActions, useUploads } from '#web/api/uploads.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { PolicyBadge } from '#web/shared/policy/policy-badge.tsx';
import { WorkingLink } from '#web/shared/pricing/working-link.tsx';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { AnswerFiles, FileRow } from './answer-files.tsx';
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
        <FileRow key={upload.uploadId} name={upload.fileName} download={() => download(upload)}>
          <p className="small muted">
            {titleOf(upload.purpose)} · {moment(upload.committedAt)}
          </p>
          {upload.comment && <q className="small">{upload.comment}</q>}
        </FileRow>
      ))}
    </div>
  );
}

export function PolicyCase({ policy }: { policy: CustomerPolicy }): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const { policyId, policyNumber, schemeCode } = policy;
  const scheme = useSite().schemes.find((each) => each.schemeCode === schemeCode);
  return (
    <CaseCard
      title={
        policy.status === 'RENEWED'
          ? t('customerFile.earlierTerm', { policyNumber, date: day(policy.startDate) })
          : t('admin.policy', { policyNumber })
      }
      to={scheme && policyPath(scheme, policyId)}
      registration={policy.registration}
      partner={policy.partner}
      badge={<PolicyBadge status={policy.status} />}
    >
      <div className="stack">
        <WorkingLink of="policy" id={policyId} />
        {scheme && policy.status !== 'RENEWED' && (
          <Permitted permission={permissions.finance} action={t('bills.ledger.heading')}>
            <p>
              <Link to={`${policyPath(scheme, policyId)}/finance`}>
                {t('bills.ledger.heading')}
              </Link>
            </p>
          </Permitted>
        )}
      </div>
      <PolicyClaims policy={policy} />
      <AnswerFiles holder={{ policyId }} />
      <Files policyId={policyId} scheme={scheme} />
    </CaseCard>
  );
}
