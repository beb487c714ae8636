import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CustomerPolicy } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import type { KeptModal } from '#web/shared/forms/drafts.ts';
import { KeptFormModal, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';

interface ClaimModalProps {
  title: string;
  policy: CustomerPolicy;
  form: LocaleFormDefinition;
  saved?: Answers;
  save: (answers: Answers) => Promise<void>;
  modal: KeptModal;
}

/** A form about a claim. Staff are asked before a likely duplicate is saved. */
export function ClaimModal({ title, policy, save, modal, ...form }: ClaimModalProps): ReactNode {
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
      <KeptFormModal
        modal={modal}
        title={title}
        intro={t(`customerFile.claims.${policy.status === 'RENEWED' ? 'renewed' : 'follows'}`)}
        {...form}
        options={policy.claimTypes}
        onSubmit={submit}
      />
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
