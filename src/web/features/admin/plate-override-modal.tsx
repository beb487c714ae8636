import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/react/index.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { overrideQuestionAtom } from '#web/shared/forms/plate-override.ts';
import { messageStore } from '#web/shared/messages/messages.ts';
import { plateOverrideForm } from './staff-forms.ts';

export function PlateOverrideModal(): ReactNode {
  const { t } = useTranslation();
  const question = useAtomValue(overrideQuestionAtom, { store: messageStore });
  if (!question) return null;
  const { message, answer } = question;
  return (
    <Modal open tall title={t('admin.plate.title')} onClose={() => answer(undefined)}>
      <div className="stack compact-form">
        <p>{message}.</p>
        <LocaleForm
          form={plateOverrideForm}
          onSubmit={async ({ note }) => answer({ note: String(note) })}
        />
      </div>
    </Modal>
  );
}
