// Neither is loaded on demand: they must appear when the network is down.
import { useAtom } from 'jotai';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Modal } from '#renderer/react/index.ts';
import {
  errorAtom,
  messageStore,
  retriesAtom,
  snackbarAtom,
} from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useSession } from '#web/shared/session/session.ts';

export function ErrorModal(): ReactNode {
  const { t } = useTranslation();
  const [type, setType] = useAtom(errorAtom, { store: messageStore });
  const [retries, setRetries] = useAtom(retriesAtom, { store: messageStore });
  const { signIn, interruptedAt } = useSession();
  const again = useAction(() => signIn({ returnTo: interruptedAt }));
  if (!type) return null;
  const finish = (retry: boolean): void => {
    setType(undefined);
    setRetries([]);
    for (const answer of retries) answer(retry);
  };
  const close = (): void => finish(false);
  const offersRetry = retries.length > 0;
  const offersSignIn = ['UNAUTHORIZED', 'SIGN_IN_FAILED', 'OWNER_REQUIRED'].includes(type);
  const actions = (
    <>
      {offersSignIn && (
        <Button loading={again.pending} onClick={() => again.run()}>
          {t('signIn.action')}
        </Button>
      )}
      {offersRetry && <Button onClick={() => finish(true)}>{t('shell.failure.retry')}</Button>}
      <Button variant={offersSignIn || offersRetry ? 'text' : 'primary'} onClick={close}>
        {t('shell.errors.dismiss')}
      </Button>
    </>
  );
  return (
    <Modal open title={t(`shell.errors.${type}.header`)} onClose={close} actions={actions}>
      <p className={offersRetry ? 'retry-offer' : undefined}>
        {t(`shell.errors.${type}.content`)}
        {offersRetry && ` ${t('shell.errors.safeToRetry')}`}
      </p>
    </Modal>
  );
}

const snackbarMs = 4000;

/** An alert, as no other live region is announced when it arrives with its text. */
export function Snackbar(): ReactNode {
  const [message, setMessage] = useAtom(snackbarAtom, { store: messageStore });

  useEffect(() => {
    if (!message) return undefined;
    const timer = setTimeout(() => setMessage(undefined), snackbarMs);
    return () => clearTimeout(timer);
  }, [message, setMessage]);

  if (!message) return null;
  return (
    <div className="snackbar-slot">
      <div key={message.text} className="snackbar" role="alert">
        <p>{message.text}</p>
      </div>
    </div>
  );
}
