// The conditions on options, and those that refuse an answer.
import { errorAt, type Finding } from '#config/findings.ts';
import { keyPositionOf, positionOf } from '#config/source/positions.ts';
import {
  holds,
  isRequired,
  withdrawnOptions,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { leavesOf, optionsOf, pruned } from '#renderer/widgets/index.ts';
import { casesOf } from '../cases.ts';
import { explore } from '../explore.ts';
import { showing } from '../goals.ts';
import type { Model } from '../model.ts';
import { withWitness } from '../witness.ts';
import { settingsOf } from './unreachable-questions.ts';

function neverOffered(model: Model, place: Place): Finding[] {
  const { dottedName, input } = place.question;
  const { conditionalOptions = {} } = input.meta ?? {};
  return Object.entries(conditionalOptions).flatMap(([option, when]) => {
    const goals = [...showing(place), (each: Evaluation) => holds(each, place.parent, when)];
    if (explore(model, { goals }, model.roles, settingsOf(model)).verdict !== 'none') return [];
    const message = `"${option}" is never offered: no answers that show "${dottedName}" meet its condition.`;
    return [errorAt(keyPositionOf(conditionalOptions, option), 'unreachable-question', message)];
  });
}

function leftWithNothing(model: Model, place: Place): Finding[] {
  const { dottedName, input } = place.question;
  const { meta } = input;
  if (!meta?.conditionalOptions || !input.validation?.required) return [];
  const left = (withdrawn: string[]): unknown[] =>
    meta.choices
      ? leavesOf(pruned(meta.choices, withdrawn))
      : optionsOf(input).filter((option) => !withdrawn.includes(String(option)));
  if (left(Object.keys(meta.conditionalOptions)).length > 0) return [];
  const isStuck = (each: Evaluation): boolean =>
    isRequired(each, place) && left(withdrawnOptions(each, place)).length === 0;
  const outcome = explore(model, { goals: [...showing(place), isStuck] }, model.roles);
  if (outcome.verdict !== 'found') return [];
  model.broken.add(place.question.id);
  const message = `"${dottedName}" is required, and can be left with no options to choose from.`;
  return [
    withWitness(
      errorAt(positionOf(meta, 'conditionalOptions'), 'unanswerable-question', message),
      outcome,
    ),
  ];
}

/** A search tries only valid answers, so it cannot find those that are refused. Each test is taken as free. */
function neverRefusing({ questionnaire, brand }: Model, { question, parent }: Place): Finding[] {
  const { refuse = {} } = question.input.validation ?? {};
  return Object.entries(refuse).flatMap(([code, when]) => {
    const cases = casesOf({ ...brand, questionnaire }, [when], parent);
    if (!cases?.every(({ holding }) => holding.length === 0)) return [];
    const message = `"${code}" never refuses anything: no answers meet its condition.`;
    return [errorAt(keyPositionOf(refuse, code), 'impossible-bounds', message)];
  });
}

export function idleConditions(model: Model): Finding[] {
  return model.places
    .filter(({ question }) => !model.broken.has(question.id) && !question.input.hidden)
    .flatMap((place) =>
      [neverOffered, leftWithNothing, neverRefusing].flatMap((check) => check(model, place)),
    );
}
