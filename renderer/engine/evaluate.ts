import type { Answers } from '#schemas/generated/config.ts';
import { decideApplies, decideVisible, takeReading } from './assess.ts';
import { isList, valueAt } from './data.ts';
import type { Environment, Evaluation } from './evaluation.ts';
import { kept } from './once-for.ts';
import { keysOf, type Place } from './places.ts';

function remembered<Result>(work: (place: Place) => Result): (place: Place) => Result {
  const results = new Map<Place, Result>();
  return (place) => kept(results, place, work);
}

/** Evaluates a fixed set of answers, keyed by form id. Work is done on demand, and once. */
export function evaluate(environment: Environment, answers: Answers): Evaluation {
  const typed = (place: Place): unknown => valueAt(answers, keysOf(place));
  const evaluation: Evaluation = {
    ...environment,
    facts: new Map(),
    typed,
    entryKeys: (loop) => {
      const entries = typed(loop);
      return isList(entries) ? entries.map((_, index) => String(index)) : [];
    },
    applies: remembered((place) => decideApplies(evaluation, place)),
    visible: remembered((place) => decideVisible(evaluation, place)),
    reading: remembered((place) => takeReading(evaluation, place)),
  };
  return evaluation;
}
