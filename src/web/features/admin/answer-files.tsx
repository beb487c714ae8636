import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { downloadFile, listFiles, type FileHolder } from '#web/api/answer-files.ts';
import { useApi } from '#web/api/client/client.ts';
import { showError } from '#web/shared/messages/messages.ts';

export function FileRow(props: {
  name: string;
  children: ReactNode;
  download: () => Promise<void>;
}): ReactNode {
  const { t } = useTranslation();
  const { name, children, download } = props;
  return (
    <div className="admin-row">
      <div>
        <p>{name}</p>
        {children}
      </div>
      <button
        type="button"
        className="link-button"
        aria-label={t('uploads.downloadNamed', { name })}
        onClick={() => void download().catch(showError)}
      >
        {t('uploads.download')}
      </button>
    </div>
  );
}

/** The files that were given as answers, if there are any. */
export function AnswerFiles({ holder }: { holder: FileHolder }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data: files } = useSWR(['answer-files', holder], () => listFiles(api, holder));
  if (!files?.length) return null;
  return (
    <div className="stack">
      <h3>{t('uploads.answers')}</h3>
      {files.map(({ label, file }) => (
        <FileRow
          key={file.fileId}
          name={file.fileName}
          download={() => downloadFile(api, holder, file)}
        >
          <p className="small muted">{label}</p>
        </FileRow>
      ))}
    </div>
  );
}
