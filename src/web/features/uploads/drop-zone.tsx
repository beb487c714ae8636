import { useId, useRef, useState, type DragEvent, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import type { FileExtension } from '#schemas/generated/config.ts';
import { IconDisc } from '#web/ui/icon.tsx';

interface DropZoneProps {
  accept: readonly FileExtension[];
  hint: string;
  error?: string;
  buttonRef: Ref<HTMLButtonElement>;
  onFiles: (files: File[]) => void;
}

/** Dropping is a short cut. The button does the same by keyboard or touch. */
export function DropZone({ accept, hint, error, buttonRef, onFiles }: DropZoneProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function drag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return (
    <div
      role="presentation"
      className="drop-zone"
      data-over={isOver || undefined}
      data-invalid={error ? true : undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <IconDisc name="upload" />
      <p className="drop-zone-title">{t('uploads.drop')}</p>
      <Button
        ref={buttonRef}
        variant="secondary"
        aria-describedby={id}
        onClick={() => input.current?.click()}
      >
        {t('uploads.choose')}
      </Button>
      <div id={id}>
        <p className="small muted">{hint}</p>
        {error && (
          <p className="error-text" role="alert">
            {error}
          </p>
        )}
      </div>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={accept.map((extension) => `.${extension}`).join(',')}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that a file that was removed can be chosen again.
          target.value = '';
        }}
      />
    </div>
  );
}
