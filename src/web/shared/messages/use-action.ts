import { useRef, useState } from 'react';
import { showError } from './messages.ts';

export interface Action<Arguments extends unknown[]> {
  run: (...values: Arguments) => void;
  pending: boolean;
}

/** Runs one piece of work at a time for a button, and shows the error modal if it fails. */
export function useAction<Arguments extends unknown[]>(
  work: (...values: Arguments) => Promise<void>,
): Action<Arguments> {
  const [pending, setPending] = useState(false);
  // A double click lands before the state above has been rendered.
  const running = useRef(false);
  const run = (...values: Arguments): void => {
    if (running.current) return;
    running.current = true;
    setPending(true);
    void work(...values)
      .catch(showError)
      .finally(() => {
        running.current = false;
        setPending(false);
      });
  };
  return { run, pending };
}
