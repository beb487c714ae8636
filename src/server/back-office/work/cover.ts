import { differencesBetween } from '#domain/adjustment/differences.ts';
import { findAdjustment } from '#server/adjustments/index.ts';
import { found } from '#server/platform/index.ts';
import { findVersion, lockPolicy, onPolicy } from '#server/policies/index.ts';
import type { Handler } from './handler.ts';

/** Shows what the customer told us. Staff cancel the policy, if they must, from the customer's file. */
export const coverInDoubt: Handler = async ({ services, db, caller, row }) => {
  const { policyId, fromVersion, state } = found(await findAdjustment(db, row.subjectId), 'change');
  const open = await lockPolicy(services, db, caller, policyId);
  const insured = (await findVersion(db, policyId, fromVersion)).state;
  const facts = differencesBetween(open.product, insured, state, onPolicy(caller, open)).map(
    ({ subject, label, before = '–', after = '–' }) => ({
      label: `${subject}: ${label}`,
      value: `${before} → ${after}`,
    }),
  );
  return { outcomes: ['noted'], facts };
};
