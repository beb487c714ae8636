// The gaps in a rate table, found by walking its index with what each key could be.
import { addDays } from '#foundation/calendar.ts';
import { keyText, order, slotOf, type Branch, type Edge } from '#renderer/engine/index.ts';
import type { Scalar } from '#schemas/generated/config.ts';
import type { Possible } from '../possible-values.ts';

/** Stands for any text that a table does not list. */
export const unlisted = '(anything else)';

export interface KeyRange {
  possible: Possible;
  /** Where the rules that refer a customer change. A gap is sampled on each side of them. */
  limits: readonly Edge[];
}

function beside(edge: Edge, { fractional }: Possible): Edge[] {
  if (typeof edge === 'string') return [addDays(edge, -1), edge, addDays(edge, 1)];
  // A penny is the finest step of an answer, but a calculation may be finer.
  const near = [-0.01, 0.01, -0.0001, 0.0001].map((step) => Number((edge + step).toFixed(6)));
  const whole = [Math.ceil(edge) - 1, Math.floor(edge) + 1];
  return fractional
    ? [edge, ...whole, ...near]
    : [...(Number.isInteger(edge) ? [edge] : []), ...whole];
}

export function isWithin({ min, max, earliest, latest }: Possible, value: Edge): boolean {
  const [least, most] = [min ?? earliest, max ?? latest];
  return (
    (least === undefined || order(value, least) >= 0) &&
    (most === undefined || order(value, most) <= 0)
  );
}

/** A value for each way that this level of the index, and the limits, can turn out. */
function samplesAt(
  branch: Exclude<Branch, number>,
  { possible, limits }: KeyRange,
): readonly Scalar[] {
  const { type, values, min, max, earliest, latest } = possible;
  if (values) return values;
  if (branch instanceof Map && type !== 'number' && type !== 'date')
    return [unlisted, ...branch.keys()];
  const edges =
    branch instanceof Map
      ? [...branch.keys()].map((key) => (type === 'date' ? key : Number(key)))
      : branch.edges;
  const ends = [min, max, earliest, latest].flatMap((end) =>
    end === undefined || Math.abs(Number(end)) === Infinity ? [] : end,
  );
  const samples = new Map<string, Edge>();
  for (const value of [...edges, ...limits, ...ends].flatMap((edge) => beside(edge, possible))) {
    const own =
      branch instanceof Map ? branch.has(keyText(value)) && value : slotOf(branch.edges, value);
    const outcome = `${own} ${slotOf(limits, value)}`;
    if (!samples.has(outcome) && isWithin(possible, value)) samples.set(outcome, value);
  }
  return [...samples.values()];
}

/** Values of the first few keys that fit no row, whatever the other keys are. */
export function* gapsIn(
  branch: Branch | undefined,
  keys: readonly KeyRange[],
  path: readonly Scalar[] = [],
): Generator<readonly Scalar[]> {
  const key = keys[path.length];
  if (branch === undefined) yield path;
  if (!key || typeof branch !== 'object') return;
  for (const value of samplesAt(branch, key)) {
    const next =
      branch instanceof Map
        ? branch.get(keyText(value))
        : branch.slots[slotOf(branch.edges, value)];
    if (typeof next !== 'number') yield* gapsIn(next, keys, [...path, value]);
  }
}
