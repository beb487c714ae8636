import { identitiesOf } from '#domain/purchase/policyholder.ts';
import { sameValue } from '#renderer/engine/data.ts';
import { ApiProblem } from '../http/problem.ts';
import type { OpenPolicy } from '../policies/service.ts';
import type { Services } from '../services.ts';
import { updateAdjustment } from './queries.ts';
import type { AdjustmentRow } from './tables.ts';

/** Screens each driver who is added, or whose name, date of birth or address changes. */
export async function verify(
  { db, providers: { identity } }: Services,
  { version, product }: OpenPolicy,
  row: AdjustmentRow,
): Promise<AdjustmentRow> {
  if (row.verificationClear !== null) return row;
  const known = identitiesOf(product, version.state);
  const people = row.ending ? [] : [...identitiesOf(product, row.state)];
  const checkIds = { ...row.checkIds };
  const checks = await Promise.all(
    people
      .filter(([profileCode, person]) => !sameValue(person, known.get(profileCode)))
      .map(async ([profileCode, person]) => {
        const begun = checkIds[profileCode];
        const check = await (begun
          ? identity.readCheck(begun)
          : identity.startCheck(person, product.definition.settings.checks.verification));
        checkIds[profileCode] = check.checkId;
        return check;
      }),
  );
  if (checks.some(({ status }) => status === 'PENDING')) {
    await updateAdjustment(db, row, { checkIds });
    throw new ApiProblem(503, 'check-pending', 'The check has not finished. Please try again.');
  }
  const verificationClear = checks.every(({ reports }) =>
    reports.every(({ result }) => result === 'CLEAR'),
  );
  return updateAdjustment(db, row, { checkIds, verificationClear });
}
