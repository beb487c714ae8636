// Limits of one question that contradict each other, whatever else is answered.
import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { addOffset } from '#foundation/calendar.ts';
import type { DateBound, Input, NumberBound } from '#schemas/generated/config.ts';

const schemaPairs = [
  ['minimum', 'maximum'],
  ['minLength', 'maxLength'],
  ['minItems', 'maxItems'],
] as const;

// Bounds from one starting point keep their order, whichever day that is.
const anyDay = '2001-01-01';

function crossed<Bound extends DateBound | NumberBound>(
  name: string,
  lower: Record<string, Bound> | undefined,
  upper: Record<string, Bound> | undefined,
  isPast: (low: Bound, high: Bound) => boolean,
): Finding[] {
  if (!lower || !upper) return [];
  return Object.entries(lower).flatMap(([code, low]) =>
    Object.entries(upper).flatMap(([other, high]) => {
      if (low.input !== high.input || low.section !== high.section || !isPast(low, high)) return [];
      const message = `Every answer to "${name}" breaks either "${code}" or "${other}".`;
      return [errorAt(positionOf(lower, code), 'impossible-bounds', message)];
    }),
  );
}

export function boundFaults({ name, schema = {}, validation = {} }: Input): Finding[] {
  const { earliest, latest, atLeast, atMost } = validation;
  return [
    ...schemaPairs.flatMap(([least, most]) => {
      const [low, high] = [schema[least], schema[most]];
      if (typeof low !== 'number' || typeof high !== 'number' || low <= high) return [];
      // A schema begins in the base, so a limit in any other file is the newer of the two.
      const isOverride = positionOf(schema, most).file !== positionOf(schema).file;
      const message = `"${name}" has a ${least} of ${low} and a ${most} of ${high}, so no answer fits.`;
      return [errorAt(positionOf(schema, isOverride ? most : least), 'impossible-bounds', message)];
    }),
    ...crossed(name, earliest, latest, (a, b) => addOffset(anyDay, a) > addOffset(anyDay, b)),
    ...crossed(name, atLeast, atMost, (a, b) => (a.plus ?? 0) > (b.plus ?? 0)),
  ];
}
