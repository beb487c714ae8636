import { reviewFallsDue } from '../billing/deadlines.ts';
import { moneyStillPending } from '../payments/deadlines.ts';
import { methodWithdrawn } from '../checkout/set-up-mail.ts';
import { quoteErased } from '../privacy/erase-quote.ts';
import { quoteExpires } from '../proposals/expiry.ts';
import { termDeadlines } from '../renewals/deadlines.ts';
import { rereadDeadlines } from '../webhooks/events.ts';
import type { Deadline } from './deadline.ts';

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
