import { collectPayment } from '#server/money/payments/collection.ts';
import { refundPayment } from '#server/money/payments/refunds.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { sendMailJob } from '#server/platform/mail/queue-mail.ts';
import { announceCase } from '#server/platform/monitoring/tell-staff.ts';
import { watchAttemptJob } from '#server/sales/checkout/watch-job.ts';
import { pollCheck } from '#server/sales/purchase/follow-check.ts';
import { processEvent } from './webhooks/events.ts';

/** Every job that a process works on. */
export const allJobs: readonly Job<object>[] = [
  announceCase,
  collectPayment,
  pollCheck,
  processEvent,
  refundPayment,
  sendMailJob,
  watchAttemptJob,
];
