import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatFileSize } from '#foundation/format.ts';
import type { Upload } from '#schemas/generated/api.ts';
import { useUploadActions } from '#web/api/uploads.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

const tones = { waiting: 'neutral', accepted: 'success', rejected: 'warning' } as const;

export function SentFiles({ uploads }: { uploads: readonly Upload[] }): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { day } = useFormatters();
  const { download } = useUploadActions(useOpenPolicy().policy.policyId);
  return (
    <IconRows>
      {uploads.map((upload) => (
        <IconRow
          key={upload.uploadId}
          icon="document"
          title={upload.fileName}
          actions={
            <button
              type="button"
              className="link-button"
              aria-label={t('uploads.downloadNamed', { name: upload.fileName })}
              onClick={() => void download(upload).catch(showError)}
            >
              {t('uploads.download')}
            </button>
          }
        >
          <p className="small muted">
            {t('uploads.sentOn', {
              size: formatFileSize(upload.size, formats),
              date: day(upload.committedAt, 'short'),
            })}{' '}
            <Badge tone={tones[upload.status]}>{t(`uploads.status.${upload.status}`)}</Badge>
          </p>
        </IconRow>
      ))}
    </IconRows>
  );
}
