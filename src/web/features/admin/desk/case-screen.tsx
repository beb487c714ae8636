import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { WorkCase, WorkFile, WorkItem } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { downloadFile } from '#web/api/answer-files.ts';
import { useApi } from '#web/api/client/client.ts';
import { useUploadActions } from '#web/api/uploads.ts';
import { keeperFor } from '#web/shared/forms/drafts.ts';
import {
  explanation,
  LocaleForm,
  type LocaleFormDefinition,
} from '#web/shared/forms/locale-form.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { FileRow } from '../answer-files.tsx';

const validation = { required: true };

const decisionForm = (outcomes: string[]): LocaleFormDefinition => ({
  id: 'decision',
  words: 'desk.decision',
  inputs: [
    {
      name: 'outcome',
      type: 'choice',
      schema: { enum: outcomes },
      validation,
      meta: { columns: 1 },
    },
    { name: 'note', ...explanation },
  ],
});

function SentFile({
  item: { proposalCode, policyId = '' },
  file,
}: {
  item: WorkItem;
  file: WorkFile;
}): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const uploads = useUploadActions(policyId);
  const download = (): Promise<void> =>
    proposalCode
      ? downloadFile(api, { proposalCode }, file)
      : uploads.download({ ...file, uploadId: file.fileId });
  return (
    <FileRow name={file.fileName} download={download}>
      <p className="small muted">{t('desk.sentByCustomer')}</p>
    </FileRow>
  );
}

interface CaseScreenProps {
  workCase: WorkCase;
  /** False while a colleague has it. */
  mayDecide: boolean;
  attempt: (write: () => Promise<unknown>) => Promise<void>;
  onAskedAgain: () => void;
}

export function CaseScreen({
  workCase,
  mayDecide,
  attempt,
  onAskedAgain,
}: CaseScreenProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { item, facts, files, outcomes, owed } = workCase;
  const offered = outcomes.join();
  const form = useMemo(() => decisionForm(offered.split(',')), [offered]);
  // With one outcome, only the note is left to give.
  const saved = useMemo(() => (offered.includes(',') ? {} : { outcome: offered }), [offered]);
  const keeper = keeperFor(item.itemId, form.id);

  async function decide(answers: Answers): Promise<void> {
    const decided = await api.post('/api/admin/work/{itemId}/decision', {
      path: { itemId: item.itemId },
      answers: { ...answers, ...(owed !== undefined && { amount: owed }) },
    });
    keeper.forget();
    if (decided.item.closedAt) return;
    showSnackbar(t('desk.askedAgain'));
    onAskedAgain();
  }

  return (
    <>
      <div className="card admin-case">
        <p>{t(`desk.kinds.${item.kind}.help`)}</p>
        {facts.length > 0 && (
          <DetailList>
            {facts.map(({ label, value }, index) => (
              <Detail key={index} label={label}>
                {value}
              </Detail>
            ))}
          </DetailList>
        )}
        {files.map((file) => (
          <SentFile key={file.fileId} item={item} file={file} />
        ))}
      </div>
      {mayDecide && outcomes.length > 0 && (
        <div className="card">
          <LocaleForm
            form={form}
            saved={saved}
            keeper={keeper}
            onSubmit={(answers) => attempt(() => decide(answers))}
          />
        </div>
      )}
    </>
  );
}
