import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#web/api/api-error.ts';
import { ChatButton } from '#web/app/support-links.tsx';
import { Notice } from '#web/ui/notice.tsx';

const messagesByStatus: Record<number, string> = { 401: 'notFound', 429: 'tooMany' };

export function RetrieveFailure({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const box = useRef<HTMLDivElement>(null);
  // On a phone the button that was pressed is a screen away.
  useEffect(() => box.current?.focus(), [error]);
  const status = error instanceof ApiError ? error.status : undefined;
  return (
    <div ref={box} tabIndex={-1}>
      <Notice tone="error">
        <div className="stack">
          <p>{t(`retrieve.failures.${messagesByStatus[status ?? 0] ?? 'other'}`)}</p>
          <div className="actions">
            <ChatButton />
          </div>
        </div>
      </Notice>
    </div>
  );
}
