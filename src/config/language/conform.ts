import { isList, isRecord, valueAt } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { errorAt } from '../findings.ts';
import { doubt, type Report } from '../report.ts';
import {
  keyPositionOf,
  listOf,
  membersOf,
  positionOf,
  recordOf,
  type Position,
} from '../source/positions.ts';
import { faultsIn, type Fault } from './faults.ts';
import type { Shape } from './schemas.ts';

const damaged = new WeakSet<object>();

/** Whether something faulty was cut out of this, so that what it lacks is already explained. */
export function isDamaged(container: object | undefined): boolean {
  return container !== undefined && damaged.has(container);
}

function placeFault(root: Answers, { rule, path, missingKey }: Fault): Position {
  const value = valueAt(root, path);
  if (rule === 'missing-key' && isRecord(value)) return positionOf(value, missingKey);
  const [parent, key] = [valueAt(root, path.slice(0, -1)), path.at(-1)];
  if (key === undefined || !(isRecord(parent) || isList(parent))) return positionOf(root);
  const isAboutKey = rule === 'unknown-key' || rule === 'unknown-rule';
  return isAboutKey ? keyPositionOf(parent, key) : positionOf(parent, key);
}

function cut(value: unknown, paths: readonly string[][], report: Report): unknown {
  if (paths.length === 0 || !(isRecord(value) || isList(value))) return value;
  const members = membersOf(value);
  const kept = members.flatMap((member) => {
    const below = paths.filter(([key]) => key === member.key).map((path) => path.slice(1));
    if (below.every((path) => path.length > 0)) {
      return [{ ...member, value: cut(member.value, below, report) }];
    }
    doubt(report, [member.key, member.value]);
    return [];
  });
  const rest = (isList(value) ? listOf : recordOf)(positionOf(value), kept);
  if (kept.length < members.length || isDamaged(value)) damaged.add(rest);
  return rest;
}

function lacksOnlyKeys<Type>(shape: Shape<Type>, value: unknown): value is Partial<Type> {
  return faultsIn(shape.schema, value).every(({ path }) => path.length === 0);
}

/**
 * Reports where a file departs from the language, and gives it back without those parts, so that
 * the other checks can look at the rest in the same run.
 */
export function conform<Type>(shape: Shape<Type>, data: Answers, report: Report): Partial<Type> {
  if (shape.fits(data)) return data;
  for (const fault of faultsIn(shape.schema, data)) {
    if (!fault.message) continue;
    report.findings.push(errorAt(placeFault(data, fault), fault.rule, fault.message));
  }
  let rest: unknown = data;
  while (!lacksOnlyKeys(shape, rest)) {
    const paths = faultsIn(shape.schema, rest).map(({ path }) => path);
    rest = cut(rest, paths, report);
  }
  return rest;
}
