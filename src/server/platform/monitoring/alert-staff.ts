import { Counter } from 'prom-client';
import type { Database } from '../db/database.ts';
import { defineJob } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { processRegistry } from './metrics.ts';

/** Something that only a person can settle. It holds ids, and nothing personal. */
export interface StaffCase {
  kind:
    | 'refund-stuck'
    | 'refund-forgiven'
    | 'payment-stuck'
    | 'job-stuck'
    | 'payment-disputed'
    | 'wrong-payer'
    | 'mail-refused'
    | 'change-referred'
    | 'check-to-review';
  subjectId: string;
}

const cases = new Counter({
  name: 'coverform_staff_cases_total',
  help: 'Cases that wait for a person. The log names each one',
  labelNames: ['kind'],
  registers: [processRegistry],
});

export const alertStaffJob = defineJob<StaffCase>('tell-staff', async (_services, waiting, log) => {
  log.error(waiting, 'A case needs a member of staff');
  cases.inc({ kind: waiting.kind });
});

/** Staff hear of it only if `tx` commits. */
export function alertStaff({ jobs }: Services, tx: Database, waiting: StaffCase): Promise<void> {
  return jobs.add(tx, alertStaffJob, waiting);
}
