import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { homePath, signInPath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Notice } from '#web/ui/notice.tsx';

// A quote that was found and then cannot be moved into the account is in another one.
const messagesByStatus: Record<number, 'notFound' | 'otherAccount' | 'tooMany'> = {
  401: 'notFound',
  404: 'otherAccount',
  429: 'tooMany',
};

export function RetrieveFailure({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const { signedIn } = useSession();
  const box = useRef<HTMLDivElement>(null);
  // On a phone the button that was pressed is a screen away.
  useEffect(() => box.current?.focus(), [error]);
  const { status = 0, errors } = problemOf(error) ?? {};
  const isBought = errors?.some(({ code }) => code === 'alreadyBought');
  const message = isBought ? 'bought' : (messagesByStatus[status] ?? 'other');
  return (
    <div ref={box} tabIndex={-1}>
      <Notice tone={isBought ? 'info' : 'error'}>
        <div className="stack">
          <p>{t(`retrieve.failures.${message}`)}</p>
          <div className="actions">
            {isBought ? (
              <Button component={Link} to={signedIn ? homePath : signInPath}>
                {t(signedIn ? 'retrieve.toPolicies' : 'signIn.action')}
              </Button>
            ) : (
              <ChatButton />
            )}
          </div>
        </div>
      </Notice>
    </div>
  );
}
