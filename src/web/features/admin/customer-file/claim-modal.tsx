import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/react/index.ts';
import type { CustomerPolicy } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { LocaleForm, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';

interface ClaimModalProps {
  title: string;
  intro: string;
  policy: CustomerPolicy;
  form: LocaleFormDefinition;
  saved?: Answers;
  save: (answers: Answers) => Promise<void>;
  onClose: () => void;
}

/** A form about a claim. Staff are asked before a likely duplicate is saved. */
export function ClaimModal({
  title,
  intro,
  policy,
  save,
  onClose,
  ...form
}: ClaimModalProps): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useState<{ text: string; answers: Answers }>();
  const insist = useAction(() => save({ ...query?.answers, isSeparate: true }));

  async function submit(answers: Answers): Promise<void> {
    try {
      await save(answers);
    } catch (error) {
      const problem = problemOf(error);
      if (problem?.code !== 'likely-duplicate') throw error;
      setQuery({ text: problem.detail ?? '', answers });
    }
  }

  return (
    <>
      <Modal open tall title={title} onClose={onClose}>
        <div className="stack compact-form">
          <p className="muted">{intro}</p>
          <LocaleForm {...form} options={policy.claimTypes} onSubmit={submit} />
        </div>
      </Modal>
      {query && (
        <ConfirmModal
          title={t('customerFile.claims.query')}
          text={query.text}
          confirmLabel={t('customerFile.claims.separate')}
          cancelLabel={t('customerFile.claims.back')}
          pending={insist.pending}
          onConfirm={() => insist.run()}
          onClose={() => setQuery(undefined)}
        />
      )}
    </>
  );
}
