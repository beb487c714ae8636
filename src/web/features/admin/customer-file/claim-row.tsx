import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import type { Claim, CustomerPolicy } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { ClaimModal } from './claim-modal.tsx';
import { correctionForm, withdrawalForm } from './forms.ts';

const amendments = ['correct', 'withdraw'] as const;

interface ClaimRowProps {
  claim: Claim;
  policy: CustomerPolicy;
  reload: () => Promise<unknown>;
}

export function ClaimRow({ claim, policy, reload }: ClaimRowProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { day } = useFormatters();
  const [isSettling, setSettling] = useState(false);
  const { claimReference: reference, status, claimType, occurredDate } = claim;
  const form = useMemo(() => correctionForm(policy.claimTypes.map(({ code }) => code)), [policy]);
  const saved = useMemo(() => ({ claimType, occurredDate }), [claimType, occurredDate]);
  const path = { claimReference: reference };
  const modals = {
    correct: useKeptModal(reference, 'correct'),
    withdraw: useKeptModal(reference, 'withdraw'),
  };

  const settle = useAction(async () => {
    await api.post('/api/admin/claims/{claimReference}/settle', { path });
    await reload();
    setSettling(false);
  });

  async function amend(how: 'correct' | 'withdraw', answers: Answers): Promise<void> {
    await api.post(`/api/admin/claims/{claimReference}/${how}`, { path, answers });
    modals[how].close();
    await reload();
    showSnackbar(t(`customerFile.${how}.done`, { reference }));
  }

  const button = (onClick: () => void, label: string, name: string): ReactNode => (
    <button type="button" className="link-button" aria-label={name} onClick={onClick}>
      {label}
    </button>
  );
  const amending = (how: 'correct' | 'withdraw'): ReactNode =>
    button(
      modals[how].open,
      t(`customerFile.${how}.action`),
      t(`customerFile.${how}.named`, { reference }),
    );
  return (
    <div className="admin-row">
      <div>
        <p>{claim.claimTypeDescription}</p>
        <p className="small muted">
          {reference} · {day(occurredDate)}
        </p>
      </div>
      <Badge tone={status === 'SETTLED' ? 'success' : 'info'}>{t(`claims.status.${status}`)}</Badge>
      <div className="spread spread-wrap">
        {status !== 'SETTLED' && (
          <Permitted permission={permissions.settleClaims} action={t('admin.claims.settle')}>
            {button(
              () => setSettling(true),
              t('admin.claims.settle'),
              t('admin.claims.settleNamed', { reference }),
            )}
          </Permitted>
        )}
        <Permitted permission={permissions.correctClaims} action={t('customerFile.claims.amend')}>
          {amending('correct')}
          {amending('withdraw')}
        </Permitted>
      </div>
      {isSettling && (
        <ConfirmModal
          title={t('admin.claims.settleNamed', { reference })}
          text={t('admin.claims.final')}
          confirmLabel={t('admin.claims.settle')}
          cancelLabel={t('admin.claims.keep')}
          pending={settle.pending}
          onConfirm={() => settle.run()}
          onClose={() => setSettling(false)}
        />
      )}
      {amendments.map(
        (how) =>
          modals[how].isOpen && (
            <ClaimModal
              key={how}
              title={t(`customerFile.${how}.named`, { reference })}
              policy={policy}
              {...(how === 'correct' ? { form, saved } : { form: withdrawalForm })}
              save={(answers) => amend(how, answers)}
              modal={modals[how]}
            />
          ),
      )}
    </div>
  );
}
