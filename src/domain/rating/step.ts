// The value of one step of a tariff line, and where it came from.
import { ratioOf, type Ratio } from '#foundation/ratio.ts';
import { exact, exactValue, holds, type Evaluation } from '#renderer/engine/index.ts';
import type { TariffFactor, TariffLine } from '#schemas/generated/config.ts';
import { watch, type TableRows, type Watched } from './watch.ts';

type Row = NonNullable<TariffFactor['rows']>[number];

export interface Step {
  id: string;
  /** `base` starts a line, `add` is in pence, and `minimum` raises the price to its value. */
  kind: 'base' | 'factor' | 'add' | 'minimum';
  /** Absent when there is a fault. */
  value?: Ratio;
  fault?: Watched<unknown>['fault'] | 'noValue' | 'outOfRange';
  /** The part of the tariff that gave the value. Absent for a step that the tariff does not list. */
  origin?: {
    holder: TariffLine | TariffFactor | Row;
    key: string;
    step?: TariffFactor;
    row?: number;
  };
  reads: TableRows[];
}

function ownValue(evaluation: Evaluation, step: TariffFactor): Pick<Step, 'value' | 'origin'> {
  const { rows = [], add, factor } = step;
  const row = rows.find(({ when }) => holds(evaluation, undefined, when));
  if (row) {
    const origin = { holder: row, key: 'factor', step, row: rows.indexOf(row) + 1 };
    return { value: ratioOf(row.factor), origin };
  }
  const given = add ?? factor;
  const value = typeof given === 'object' ? exactValue(evaluation, undefined, given) : given;
  return {
    value: exact(value),
    origin: { holder: step, step, key: add === undefined ? 'factor' : 'add' },
  };
}

export function takeStep(evaluation: Evaluation, step: TariffFactor): Step {
  const { id, otherwise } = step;
  const kind = step.add === undefined ? 'factor' : 'add';
  const { result, reads, fault } = watch(evaluation, (watched) => ownValue(watched, step));
  const { value, origin } = result;
  const isForeseen = fault === undefined || (fault === 'noRow' && !step.rows);
  if (!value && otherwise !== undefined && isForeseen) {
    const fallback = { holder: step, step, key: 'otherwise' };
    return { id, kind, reads, value: ratioOf(otherwise), origin: fallback };
  }
  const failed = (cause: Step['fault']): Step => ({ id, kind, reads, origin, fault: cause });
  if (fault || !value) return failed(fault ?? (step.rows ? 'noRow' : 'noValue'));
  // A stray 0 in a spreadsheet must not give cover away.
  if (kind === 'factor' && value.numerator <= 0n) return failed('outOfRange');
  return { id, kind, reads, value, origin };
}
