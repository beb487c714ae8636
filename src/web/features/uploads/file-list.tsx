import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatFileSize } from '#foundation/format.ts';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { useSite } from '#web/ui/site.ts';
import type { Entry } from './use-staged-files.ts';

interface FileListProps {
  entries: readonly Entry[];
  onRemove: (entry: Entry) => void;
}

function Progress({ entry: { file, fileName, progress } }: { entry: Entry }): ReactNode {
  const { t } = useTranslation();
  const size = formatFileSize(file.size, useSite().formats);
  if (!fileName && progress !== undefined) {
    const label = t('uploads.sending', { name: file.name });
    return <progress className="upload-progress" aria-label={label} value={progress} />;
  }
  return (
    <p className="small muted">{t(fileName ? 'uploads.ready' : 'uploads.waiting', { size })}</p>
  );
}

/** Progress is announced a file at a time. A percentage read aloud would never catch up. */
export function FileList({ entries, onRemove }: FileListProps): ReactNode {
  const { t } = useTranslation();
  const sending = entries.find(({ fileName }) => !fileName);
  return (
    <>
      <p role="status" className="visually-hidden">
        {sending && t('uploads.sending', { name: sending.file.name })}
        {!sending && entries.length > 0 && t('uploads.readyCount', { count: entries.length })}
      </p>
      {entries.length > 0 && (
        <IconRows>
          {entries.map((entry) => (
            <IconRow
              key={entry.id}
              icon={entry.fileName ? 'check' : 'document'}
              title={entry.fileName ?? entry.file.name}
              actions={
                <button
                  type="button"
                  className="link-button"
                  aria-label={t('uploads.removeNamed', { name: entry.fileName ?? entry.file.name })}
                  onClick={() => onRemove(entry)}
                >
                  {t('uploads.remove')}
                </button>
              }
            >
              <Progress entry={entry} />
            </IconRow>
          ))}
        </IconRows>
      )}
    </>
  );
}
