import type { Translate } from '#renderer/engine/index.ts';
import { problemOf } from '#web/api/client/api-error.ts';

/** These may come with any status, and have words of their own. */
const worded = [
  'timeout',
  'incomplete',
  'already-paid',
  'payment-refunded',
  'provider-unavailable',
];

/** What to tell the admin about a card that did not pay. Undefined for a failure of another kind. */
export function describeFailure(error: unknown, translate: Translate): string | undefined {
  const { status, code = '', detail, declineCode } = problemOf(error) ?? {};
  if (worded.includes(code)) return translate(`phonePayment.failures.${code}`);
  if (status !== 400 && status !== 402 && code !== 'payment-refused') return undefined;
  const message = detail || translate('phonePayment.failures.unknown');
  return declineCode ? `${message} (${declineCode})` : message;
}
