import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import type { CustomerPolicy } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useClaims } from '#web/api/claims.ts';
import { useApi } from '#web/api/client/client.ts';
import { reloadTimeline } from '#web/api/customer-file.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { ClaimModal } from './customer-file/claim-modal.tsx';
import { ClaimRow } from './customer-file/claim-row.tsx';
import { claimForm } from './customer-file/forms.ts';

/** The claims of one term. */
export function PolicyClaims({ policy }: { policy: CustomerPolicy }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data: everyTerms, mutate } = useClaims(policy.policyNumber);
  const claims = everyTerms?.filter(({ policyId }) => policyId === policy.policyId);
  const modal = useKeptModal(policy.policyId, 'claim');
  const form = useMemo(() => claimForm(policy.claimTypes.map(({ code }) => code)), [policy]);
  const hasRun = !['PENDING', 'NTU', 'VOIDED'].includes(policy.status);
  const reload = (): Promise<unknown> => Promise.all([mutate(), reloadTimeline()]);

  async function record(answers: Answers): Promise<void> {
    const { claimReference } = await api.post('/api/admin/policies/{policyId}/claims', {
      path: { policyId: policy.policyId },
      answers,
    });
    modal.close();
    await reload();
    showSnackbar(t('admin.claims.recorded', { reference: claimReference }));
  }

  const action = t('admin.claims.record');
  return (
    <div className="stack">
      <div className="admin-row">
        <h3>{t('admin.claims.heading')}</h3>
        {hasRun && (
          <Permitted permission={permissions.recordClaims} action={action}>
            <Button variant="secondary" layout="small" onClick={modal.open}>
              {action}
            </Button>
          </Permitted>
        )}
      </div>
      {claims?.length === 0 && <p className="small muted">{t('claims.none.heading')}</p>}
      {claims?.map((claim) => (
        <ClaimRow key={claim.claimReference} {...{ claim, policy, reload }} />
      ))}
      {modal.isOpen && (
        <ClaimModal title={action} {...{ policy, form }} save={record} modal={modal} />
      )}
    </div>
  );
}
