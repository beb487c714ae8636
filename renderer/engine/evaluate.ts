import { isList, valueAt } from '#foundation/data.ts';
import { kept } from '#foundation/memo.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { decideApplies, decideVisible, takeReading } from './assess.ts';
import type { Environment, Evaluation, Reading } from './evaluation.ts';
import type { Place } from './places.ts';

interface Findings {
  applies: boolean | undefined;
  visible: boolean | undefined;
  reading: Reading | undefined;
}

const noFindings = (): Findings => ({ applies: undefined, visible: undefined, reading: undefined });

/** Evaluates a fixed set of answers, keyed by form id. Work is done on demand, and once. */
export function evaluate(environment: Environment, answers: Answers): Evaluation {
  const { questionnaire, validators, context, references } = environment;
  const findings = new Map<Place, Findings>();
  const at = (place: Place): Findings => kept(findings, place, noFindings);
  const typed = (place: Place): unknown => valueAt(answers, place.keys);
  const evaluation: Evaluation = {
    questionnaire,
    validators,
    context,
    references,
    facts: new Map(),
    observer: undefined,
    typed,
    entryKeys: (loop) => {
      const entries = typed(loop);
      return isList(entries) ? entries.map((_, index) => String(index)) : [];
    },
    applies: (place) => (at(place).applies ??= decideApplies(evaluation, place)),
    visible: (place) => (at(place).visible ??= decideVisible(evaluation, place)),
    reading: (place) => (at(place).reading ??= takeReading(evaluation, place)),
  };
  return evaluation;
}
