import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Modal } from '#renderer/react/index.ts';
import type { Erasure, HeldRecord } from '#schemas/generated/api.ts';
import { useApi } from '#web/api/client/client.ts';
import { useErasure } from '#web/api/customer-file.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { stopImpersonating } from '../impersonate.ts';
import { erasureForm } from './forms.ts';

function Records({ records, erased }: { records: HeldRecord[]; erased: string }): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  return (
    <DetailList>
      {records.map(({ kind, reference = '', keptFor, until }, place) => (
        <Detail key={String(place)} label={t(`customerFile.erase.kinds.${kind}`, { reference })}>
          {keptFor
            ? t(`customerFile.erase.keptFor.${keptFor}`, { date: until ? day(until) : '' })
            : erased}
        </Detail>
      ))}
    </DetailList>
  );
}

function ErasureModal({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data: plan, mutate } = useErasure();
  const [done, setDone] = useState<Erasure>();
  if (!plan) return null;

  async function erase(revision: string): Promise<void> {
    try {
      setDone(await api.post('/api/admin/customer/erasure', { body: { revision } }));
    } catch (error) {
      await mutate();
      throw error;
    }
  }

  const isGone = done?.records.every(({ keptFor }) => !keptFor);
  const leave = (): void => (isGone ? stopImpersonating() : location.reload());
  return (
    <Modal open tall title={t('customerFile.erase.action')} onClose={done ? leave : onClose}>
      {done ? (
        <div className="stack">
          <Notice tone="success">{t(`customerFile.erase.${isGone ? 'allDone' : 'done'}`)}</Notice>
          <Records records={done.records} erased={t('customerFile.erase.erased')} />
          <Button autoFocus onClick={leave}>
            {t('customerFile.erase.finish')}
          </Button>
        </div>
      ) : (
        <div className="stack compact-form">
          <p className="muted">{t('customerFile.erase.intro')}</p>
          <Records records={plan.records} erased={t('customerFile.erase.toErase')} />
          <LocaleForm form={erasureForm} onSubmit={() => erase(plan.revision)} />
        </div>
      )}
    </Modal>
  );
}

export function EraseCustomer(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('customerFile.erase.action')}
      </Button>
      {open && <ErasureModal onClose={() => setOpen(false)} />}
    </>
  );
}
