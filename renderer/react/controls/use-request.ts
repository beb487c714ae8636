import { useCallback, useEffect, useRef, useState } from 'react';

export interface Request {
  status: 'idle' | 'waiting' | 'failed';
  /** Only the latest request's reply is used. */
  send: <Reply>(ask: () => Promise<Reply>, onReply: (reply: Reply) => void) => void;
  retry: () => void;
  cancel: () => void;
}

/** A lookup that a button or a choice sets off. */
export function useRequest(): Request {
  const [status, setStatus] = useState<Request['status']>('idle');
  const latest = useRef<(() => void) | undefined>(undefined);

  const cancel = useCallback(() => {
    latest.current = undefined;
    setStatus('idle');
  }, []);
  useEffect(() => cancel, [cancel]);

  const send: Request['send'] = (ask, onReply) => {
    const again = (): void => send(ask, onReply);
    latest.current = again;
    setStatus('waiting');
    ask().then(
      (reply) => {
        if (latest.current !== again) return;
        setStatus('idle');
        onReply(reply);
      },
      () => latest.current === again && setStatus('failed'),
    );
  };

  return { status, send, retry: () => latest.current?.(), cancel };
}
