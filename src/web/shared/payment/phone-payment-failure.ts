import type { TFunction } from 'i18next';
import { problemOf } from '#web/api/client/api-error.ts';

/** These may come with any status, and have words of their own. */
const worded = [
  'timeout',
  'incomplete',
  'already-paid',
  'payment-refunded',
  'provider-unavailable',
] as const;

/** What to tell the admin about a card that did not pay. Undefined for a failure of another kind. */
export function describeFailure(error: unknown, t: TFunction): string | undefined {
  const { status, code, detail, declineCode } = problemOf(error) ?? {};
  const known = worded.find((each) => each === code);
  if (known) return t(`phonePayment.failures.${known}`);
  if (status !== 400 && status !== 402 && code !== 'payment-refused') return undefined;
  const message = detail || t('phonePayment.failures.unknown');
  return declineCode ? `${message} (${declineCode})` : message;
}
