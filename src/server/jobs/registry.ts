import { watchAttemptJob } from '../checkout/watch-job.ts';
import { sendMailJob } from '../mail/queue-mail.ts';
import { announceCase } from '../monitoring/tell-staff.ts';
import { collectPayment } from '../payments/collection.ts';
import { refundPayment } from '../payments/refunds.ts';
import { pollCheck } from '../purchase/follow-check.ts';
import { processEvent } from '../webhooks/events.ts';
import type { Job } from './job.ts';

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
