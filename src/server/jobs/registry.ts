import { sendMailJob } from '../mail/queue-mail.ts';
import type { Job } from './job.ts';

/** Every job that a process works on. */
export const allJobs: readonly Job<object>[] = [sendMailJob];
