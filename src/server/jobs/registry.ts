import { watchAttempt } from '../checkout/watch.ts';
import { sendMailJob } from '../mail/queue-mail.ts';
import { announceCase } from '../monitoring/tell-staff.ts';
import { collectPayment, refundPayment } from '../payments/collection.ts';
import type { Job } from './job.ts';

/** Every job that a process works on. */
export const allJobs: readonly Job<object>[] = [
  announceCase,
  collectPayment,
  refundPayment,
  sendMailJob,
  watchAttempt,
];
