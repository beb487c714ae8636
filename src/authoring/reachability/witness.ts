import { warningAt, type Finding } from '#config/findings.ts';
import type { Position } from '#config/source/positions.ts';
import { valueAt, withValueAt } from '#foundation/data.ts';
import { isLoop } from '#renderer/engine/index.ts';
import { definitionOf, describeVehicle } from '#renderer/widgets/index.ts';
import type { Found } from './search.ts';

const mostShown = 6;

function describe({ place, value }: Found['answers'][number]): string {
  if (isLoop(place))
    return `${place.path} has ${Number(value)} ${value === 1 ? 'entry' : 'entries'}`;
  if (value === undefined) return `${place.path} is blank`;
  const { input } = place.question;
  const shown =
    input.type === 'vehicle'
      ? describeVehicle(valueAt(value, ['specification']))
      : valueAt(value, definitionOf(input)?.identity ?? []);
  return `${place.path} is ${JSON.stringify(shown)}`;
}

/** Adds the answers that show the fault: the first `telling` in words, and all of them as data. */
export function withWitness(
  finding: Finding,
  { answers, evaluation, telling = answers.length }: Found & { telling?: number },
): Finding {
  if (answers.length === 0) return finding;
  let sample: unknown = {};
  for (const { place, value } of answers) {
    const own = isLoop(place) ? Array.from({ length: Number(value) }, () => ({})) : value;
    if (own !== undefined) sample = withValueAt(sample, place.keys, own);
  }
  const { today } = evaluation.context;
  const told = answers
    .slice(0, telling)
    .filter(({ place, value }) => !isLoop(place) || value !== 0);
  const words = (told.length > 0 ? told : answers).slice(0, mostShown).map(describe).join(', ');
  const message = `${finding.message} For example, on ${today}: ${words}.`;
  return { ...finding, message, witness: { today, answers: sample } };
}

export function undecided(at: Position, whether: string): Finding {
  const message = `Could not tell whether ${whether}: there are too many answers to try. Try it by hand, or simplify the conditions.`;
  return warningAt(at, 'undecided', message);
}
