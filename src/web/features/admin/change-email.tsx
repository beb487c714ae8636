import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { storeImpersonation } from '#web/api/session/impersonation.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { KeptFormModal } from '#web/shared/forms/locale-form.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { emailForm } from './staff-forms.ts';

export function ChangeEmail({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const held = useViewer().permissions;
  const modal = useKeptModal(customerId, emailForm.id);

  async function change(answers: Answers): Promise<void> {
    const customer = await api.post('/api/admin/customer/email', { answers });
    modal.close();
    // Two accounts may have become one, under the other's id.
    storeImpersonation(customer, [...held]);
    location.reload();
  }

  const title = t('emailChange.staff.action');
  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={modal.open}>
        {title}
      </Button>
      <KeptFormModal
        modal={modal}
        title={title}
        intro={t('emailChange.staff.intro')}
        form={emailForm}
        onSubmit={change}
      />
    </>
  );
}
