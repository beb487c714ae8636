import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { useTimeline } from '#web/api/customer-file.ts';
import { useKeptModal } from '#web/shared/forms/drafts.ts';
import { KeptFormModal } from '#web/shared/forms/locale-form.tsx';
import { Permitted } from '#web/shared/session/permitted.tsx';
import { EventList } from './event-list.tsx';
import { noteForm } from './forms.ts';

const atOnce = 25;

export function Timeline({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data: events = [], mutate } = useTimeline();
  const modal = useKeptModal(customerId, noteForm.id);
  const [shown, setShown] = useState(atOnce);

  async function addNote(answers: Answers): Promise<void> {
    await api.post('/api/admin/customer/notes', { answers });
    modal.close();
    await mutate();
  }

  const [title, action] = [t('customerFile.timeline'), t('customerFile.note.action')];
  return (
    <section className="card admin-case" aria-label={title}>
      <header className="admin-row">
        <h2>{title}</h2>
        <Permitted permission={permissions.writeNotes} action={action}>
          <Button variant="secondary" layout="small" onClick={modal.open}>
            {action}
          </Button>
        </Permitted>
      </header>
      <div className="stack">
        <EventList events={events.slice(0, shown)} heading="h3" />
        {events.length > shown && (
          <button className="link-button" onClick={() => setShown(shown + atOnce)}>
            {t('customerFile.earlier')}
          </button>
        )}
        <KeptFormModal modal={modal} title={action} form={noteForm} onSubmit={addNote} />
      </div>
    </section>
  );
}
