import type { ClientReport } from '#schemas/generated/api.ts';
import { hasStatus } from '#web/api/client/api-error.ts';
import { publicApi } from '#web/api/client/calls.ts';

/** These say something about the visitor's connection or typing, not about a fault of ours. */
const ignoredMessages = [
  'check your internet connection',
  'invalid state',
  'network error',
  'already have an account',
  'wrong email or verification code',
];

const mostReportsPerVisit = 50;
const sent = new Set<string>();

/** Sends each distinct report once. A report that cannot be sent is dropped. */
export function report({ kind, message, stack }: ClientReport): void {
  const id = `${kind} ${message}`;
  if (sent.has(id) || sent.size >= mostReportsPerVisit) return;
  sent.add(id);
  const body: ClientReport = {
    kind,
    message: message.slice(0, 2000),
    stack: stack?.slice(0, 8000),
    page: location.pathname.slice(0, 500),
  };
  publicApi.post('/api/insights/errors', { body }).catch(() => undefined);
}

export function reportError(error: unknown): void {
  if (hasStatus(error, 401)) return;
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: '' };
  if (ignoredMessages.some((ignored) => message.toLowerCase().includes(ignored))) return;
  report({ kind: 'error', message, stack });
}

export function reportUncaughtErrors(): void {
  addEventListener('error', (event) => reportError(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => reportError(event.reason));
}
