import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import type { CustomerQuote, FailedCheck } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useCustomer, useReferral } from '#web/api/admin.ts';
import { useApi } from '#web/api/client/client.ts';
import { useWork } from '#web/api/work.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { KeptFormModal } from '#web/shared/forms/locale-form.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { productPath, referralPath } from '#web/shared/navigation/paths.ts';
import { WorkingLink } from '#web/shared/pricing/working-link.tsx';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { useSite } from '#web/ui/site.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { AnswerFiles } from './answer-files.tsx';
import { CaseCard } from './case-card.tsx';
import { workPath } from './desk/work-row.tsx';
import { readableName } from './readable.ts';
import { RulesMet } from './referral/rules-met.tsx';
import { clearanceForm } from './staff-forms.ts';

function Referral({ proposalCode }: { proposalCode: string }): ReactNode {
  const { t } = useTranslation();
  const { data: reasons, error } = useReferral(proposalCode);
  if (!reasons) return error ? null : <Skeleton height="6rem" />;
  return (
    <div className="stack">
      <h3>{t('admin.referral.heading')}</h3>
      <RulesMet rules={reasons} />
    </div>
  );
}

function Check({ proposalCode, kind, reports }: FailedCheck & { proposalCode: string }): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const api = useApi();
  const { mutate } = useCustomer();
  const [item] = useWork({ kind: 'check-to-review', subjectId: proposalCode }).data ?? [];
  const modal = useKeptModal(proposalCode, `${clearanceForm.id}/${kind}`);
  const nameOf = (report: string): string =>
    optionalText(`obstacles.verification.checks.${report}.name`) ?? readableName(report);

  async function clear(answers: Answers): Promise<void> {
    await api.post('/api/admin/proposals/{proposalCode}/checks/{kind}/clear', {
      path: { proposalCode, kind },
      answers,
    });
    modal.close();
    await mutate();
    showSnackbar(t('admin.checks.cleared'));
  }

  return (
    <div className="admin-row">
      <div>
        <h3>{t(`admin.checks.failed.${kind}`)}</h3>
        <p className="small muted">{reports.map(nameOf).join(', ')}</p>
      </div>
      {item && <Link to={workPath(item)}>{t('desk.decide')}</Link>}
      <Permitted permission={permissions.clearChecks} action={t('admin.checks.clear')}>
        <Button variant="secondary" layout="small" onClick={modal.open}>
          {t('admin.checks.clear')}
        </Button>
      </Permitted>
      <KeptFormModal
        modal={modal}
        title={t('admin.checks.clear')}
        form={clearanceForm}
        onSubmit={clear}
      />
    </div>
  );
}

export function QuoteCase({ quote }: { quote: CustomerQuote }): ReactNode {
  const { t } = useTranslation();
  const { proposalCode, schemeCode, status, declined, failedChecks } = quote;
  const scheme = useSite().schemes.find((each) => each.schemeCode === schemeCode);
  const tone = status === 'REFERRAL' ? 'warning' : 'neutral';
  return (
    <CaseCard
      title={t('admin.quote', { reference: quote.reference })}
      to={scheme && `${productPath(scheme)}/proposal/${proposalCode}`}
      registration={quote.registration}
      partner={quote.partner}
      badge={<Badge tone={tone}>{t(`admin.quoteStatus.${declined ? 'DECLINED' : status}`)}</Badge>}
    >
      {status === 'REFERRAL' && (
        <Permitted permission={permissions.viewReferrals} action={t('admin.referral.heading')}>
          <Referral proposalCode={proposalCode} />
        </Permitted>
      )}
      {status === 'REFERRAL' && !declined && (
        <Permitted permission={permissions.decideReferrals} action={t('underwriting.open')}>
          <p>
            <Link to={referralPath('proposal', proposalCode)}>{t('underwriting.open')}</Link>
          </p>
        </Permitted>
      )}
      {status !== 'INSUFFICIENT_ACCURACY' && <WorkingLink of="quote" id={proposalCode} />}
      {failedChecks.map((check) => (
        <Check key={check.kind} proposalCode={proposalCode} {...check} />
      ))}
      <AnswerFiles holder={{ proposalCode }} />
    </CaseCard>
  );
}
