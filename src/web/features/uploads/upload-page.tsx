import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { formatFileSize } from '#foundation/format.ts';
import { Button } from '#renderer/react/index.ts';
import type { UploadType } from '#schemas/generated/api.ts';
import { useUploadActions, useUploads } from '#web/api/uploads.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';
import { useLists } from '#web/ui/words/use-lists.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { DropZone } from './drop-zone.tsx';
import { FileList } from './file-list.tsx';
import { SentFiles } from './sent-files.tsx';
import { useStagedFiles } from './use-staged-files.ts';
import './uploads.css';

function SentBefore({ purpose }: { purpose: string }): ReactNode {
  const { t } = useTranslation();
  const { data = [] } = useUploads(useOpenPolicy().policy.policyId);
  const sent = data.filter((upload) => upload.purpose === purpose);
  if (sent.length === 0) return null;
  return (
    <section className="stack upload-history">
      <h2>{t('uploads.sent')}</h2>
      <SentFiles uploads={sent} />
    </section>
  );
}

export function UploadPage({ settings, wording }: UploadType): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const lists = useLists();
  const { formats } = useSite();
  const navigate = useNavigate();
  const { policy, basePath } = useOpenPolicy();
  const { commit } = useUploadActions(policy.policyId);
  const { entries, rejections, add, remove, dismiss } = useStagedFiles(policy.policyId, settings);
  const [comment, setComment] = useState('');
  const [tried, setTried] = useState(false);
  const commentId = useId();
  const chooser = useRef<HTMLButtonElement>(null);

  const fileNames = entries.flatMap(({ fileName }) => fileName ?? []);
  const isSending = fileNames.length < entries.length;
  const limits = {
    count: settings.maxFiles,
    size: formatFileSize(settings.maxSize, formats),
    types: lists.or(settings.accept.map((extension) => extension.toUpperCase())),
  };
  const sending = useAction(async () => {
    await commit({ fileNames, comment, purpose: settings.id });
    await navigate('confirmation', { replace: true });
  });
  /** The button that was pressed is about to go, and focus would go with it. */
  const refocus = (): void => chooser.current?.focus();

  return (
    <Page
      back={{ text: t('uploads.back'), to: basePath }}
      upperHeader={t('uploads.heading')}
      heading={wording.title}
      subheading={wording.summary}
    >
      <div className="stack upload-form">
        <section className="card stack">
          <h2 className="card-heading">{t('uploads.mustShow')}</h2>
          <TickList items={wording.points} />
        </section>
        <DropZone
          accept={settings.accept}
          hint={t('uploads.limits', limits)}
          error={tried && entries.length === 0 ? t('uploads.required') : undefined}
          buttonRef={chooser}
          onFiles={(files) => {
            setTried(false);
            add(files);
          }}
        />
        {rejections.length > 0 && (
          <Notice tone="error" heading={t('uploads.rejected', { count: rejections.length })}>
            <ul className="plain-list upload-rejections">
              {rejections.map(({ name, code }, index) => (
                <li key={index}>
                  <strong>{name}</strong>{' '}
                  {optionalText(`uploads.rejections.${code}`, limits) ??
                    t('uploads.rejections.unknown')}
                </li>
              ))}
            </ul>
            <button
              type="button"
              className="link-button"
              onClick={() => {
                dismiss();
                refocus();
              }}
            >
              {t('uploads.dismiss')}
            </button>
          </Notice>
        )}
        <FileList
          entries={entries}
          onRemove={(entry) => {
            remove(entry);
            refocus();
          }}
        />
        <div className="upload-comment">
          <label htmlFor={commentId}>{t('uploads.comment')}</label>
          <textarea
            id={commentId}
            rows={3}
            maxLength={2000}
            onChange={({ target }) => setComment(target.value)}
          />
        </div>
        {tried && isSending && <p role="alert">{t('uploads.stillSending')}</p>}
        <div className="actions">
          <Button
            disabled={entries.length === 0 || isSending}
            loading={sending.pending}
            onClick={() => sending.run()}
            onBlockedClick={() => {
              setTried(true);
              if (entries.length === 0) refocus();
            }}
          >
            {t('uploads.send')}
          </Button>
        </div>
        <SentBefore purpose={settings.id} />
      </div>
    </Page>
  );
}
