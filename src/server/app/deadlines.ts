import { quoteErased } from '#server/back-office/privacy/erase-quote.ts';
import { reviewFallsDue } from '#server/billing/deadlines.ts';
import { moneyStillPending } from '#server/money/payments/deadlines.ts';
import type { Deadline } from '#server/platform/deadlines/deadline.ts';
import { quoteExpires } from '#server/quotes/proposals/expiry.ts';
import { termDeadlines } from '#server/renewals/deadlines.ts';
import { methodWithdrawn } from '#server/sales/checkout/set-up-mail.ts';
import { rereadDeadlines } from './webhooks/events.ts';

/** Every kind of deadline that `runDue` can meet. */
export const allDeadlines: readonly Deadline[] = [
  quoteExpires,
  quoteErased,
  methodWithdrawn,
  ...termDeadlines,
  reviewFallsDue,
  moneyStillPending,
  ...rereadDeadlines,
];
