import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useAccountActions } from '#web/api/accounts.ts';
import { useApi } from '#web/api/client/client.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import {
  explanation,
  KeptFormModal,
  type LocaleFormDefinition,
} from '#web/shared/forms/locale-form.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { Permitted } from '#web/shared/session/permitted.tsx';

const validation = { required: true };

const form: LocaleFormDefinition = {
  id: 'credit',
  words: 'desk.credit',
  inputs: [
    {
      name: 'amount',
      type: 'number',
      schema: { type: 'number', multipleOf: 0.01 },
      validation,
      meta: { unit: 'pounds' },
    },
    { name: 'reason', ...explanation },
  ],
};

export function GiveCredit({ accountId }: { accountId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { reload } = useAccountActions();
  const modal = useKeptModal(accountId, form.id);

  async function give({ amount, reason }: Answers): Promise<void> {
    const body = { amount: Math.round(Number(amount) * 100), reason: String(reason) };
    await api.post('/api/customerAccounts/{accountId}/credits', { path: { accountId }, body });
    modal.close();
    await reload();
    showSnackbar(t('desk.credit.done'));
  }

  const title = t('desk.credit.action');
  return (
    <Permitted permission={permissions.giveCredit} action={title}>
      <Button variant="secondary" layout="small" aria-haspopup="dialog" onClick={modal.open}>
        {title}
      </Button>
      <KeptFormModal
        modal={modal}
        title={title}
        intro={t('desk.credit.intro')}
        form={form}
        onSubmit={give}
      />
    </Permitted>
  );
}
