import { Counter } from 'prom-client';
import type { WorkKind } from '#schemas/generated/api.ts';
import { defineJob } from '../jobs/job.ts';
import { processRegistry } from '../monitoring/metrics.ts';

const cases = new Counter({
  name: 'coverform_staff_cases_total',
  help: 'Cases that wait for a person. The log names each one',
  labelNames: ['kind'],
  registers: [processRegistry],
});

/** A customer asked for these, so nothing has gone wrong and nobody need be woken. */
const routine: readonly WorkKind[] = ['quote-referred', 'renewal-referred', 'document-to-review'];

/** A job, so that nothing is logged or counted unless the item commits. */
export const tellStaffJob = defineJob<{ kind: WorkKind; subjectId: string }>(
  'tell-staff',
  async (_services, waiting, log) => {
    if (routine.includes(waiting.kind)) return;
    log.error(waiting, 'A case needs a member of staff');
    cases.inc({ kind: waiting.kind });
  },
);
