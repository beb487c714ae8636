import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import type { FeeWaiver } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { KeptFormModal, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

const form: LocaleFormDefinition = {
  id: 'waive',
  words: 'charges.waive',
  inputs: [
    { name: 'note', type: 'text', validation: { required: true }, meta: { multiline: true } },
  ],
};

interface WaiveFeeProps {
  waiver: Omit<FeeWaiver, 'note'>;
  /** Pence. */
  amount: number;
  /** Fetches again whatever showed the fee. */
  reload: () => Promise<unknown>;
}

/** Only staff see it. */
export function WaiveFee({ waiver, amount, reload }: WaiveFeeProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const api = useApi();
  const modal = useKeptModal(Object.values(waiver).join('/'), form.id);
  if (amount === 0) return null;

  async function waive({ note }: Answers): Promise<void> {
    await api.post('/api/feeWaivers', { body: { ...waiver, note: String(note) } });
    modal.close();
    await reload();
    showSnackbar(t('charges.waive.done'));
  }

  const title = t('charges.waive.action');
  return (
    <Permitted permission={permissions.waiveFees} action={title}>
      <div>
        <button className="link-button" aria-haspopup="dialog" onClick={modal.open}>
          {title}
        </button>
        <KeptFormModal
          modal={modal}
          title={title}
          intro={t('charges.waive.intro', { amount: money(amount) })}
          form={form}
          onSubmit={waive}
        />
      </div>
    </Permitted>
  );
}
