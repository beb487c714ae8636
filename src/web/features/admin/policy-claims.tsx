import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { Button, Modal } from '#renderer/react/index.ts';
import type { Claim, CustomerPolicy } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useClaims } from '#web/api/claims.ts';
import { useApi } from '#web/api/client/client.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { claimForm } from './staff-forms.ts';

function ClaimRow({
  claim,
  onSettled,
}: {
  claim: Claim;
  onSettled: () => Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { day } = useFormatters();
  const [asking, setAsking] = useState(false);
  const { claimReference: reference, status } = claim;
  const maySettle = useViewer().permissions.includes(permissions.settleClaims);
  const settle = useAction(async () => {
    const params = { path: { claimReference: reference } };
    await api.post('/api/admin/claims/{claimReference}/settle', { params });
    await onSettled();
    setAsking(false);
  });
  return (
    <div className="admin-row">
      <div>
        <p>{claim.claimTypeDescription}</p>
        <p className="small muted">
          {reference} · {day(claim.occurredDate)}
        </p>
      </div>
      <Badge tone={status === 'SETTLED' ? 'success' : 'info'}>{t(`claims.status.${status}`)}</Badge>
      {maySettle && status !== 'SETTLED' && (
        <button
          type="button"
          className="link-button"
          aria-label={t('admin.claims.settleNamed', { reference })}
          onClick={() => setAsking(true)}
        >
          {t('admin.claims.settle')}
        </button>
      )}
      {asking && (
        <ConfirmModal
          title={t('admin.claims.settleNamed', { reference })}
          text={t('admin.claims.final')}
          confirmLabel={t('admin.claims.settle')}
          cancelLabel={t('admin.claims.keep')}
          pending={settle.pending}
          onConfirm={() => settle.run()}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export function PolicyClaims({ policy }: { policy: CustomerPolicy }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data: claims, mutate } = useClaims(policy.policyNumber);
  const [open, setOpen] = useState(false);
  const form = useMemo(() => claimForm(policy.claimTypes.map(({ code }) => code)), [policy]);
  const hasRun = !['PENDING', 'NTU', 'VOIDED'].includes(policy.status);
  const mayRecord = useViewer().permissions.includes(permissions.recordClaims) && hasRun;

  async function record(answers: Answers): Promise<void> {
    const { claimReference } = await api.post('/api/admin/policies/{policyId}/claims', {
      params: { path: { policyId: policy.policyId } },
      answers,
    });
    await mutate();
    setOpen(false);
    showSnackbar(t('admin.claims.recorded', { reference: claimReference }));
  }

  return (
    <div className="stack">
      <div className="admin-row">
        <h3>{t('admin.claims.heading')}</h3>
        {mayRecord && (
          <Button variant="secondary" layout="small" onClick={() => setOpen(true)}>
            {t('admin.claims.record')}
          </Button>
        )}
      </div>
      {claims?.length === 0 && <p className="small muted">{t('claims.none.heading')}</p>}
      {claims?.map((claim) => (
        <ClaimRow key={claim.claimReference} claim={claim} onSettled={() => mutate()} />
      ))}
      <Modal tall open={open} title={t('admin.claims.record')} onClose={() => setOpen(false)}>
        <div className="compact-form">
          <LocaleForm form={form} options={policy.claimTypes} onSubmit={record} />
        </div>
      </Modal>
    </div>
  );
}
