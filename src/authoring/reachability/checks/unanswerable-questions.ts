import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { sameValue } from '#foundation/data.ts';
import {
  isLoop,
  isReadOnly,
  isRequired,
  sheetOf,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { explore, type Explored } from '../explore.ts';
import { isShown } from '../goals.ts';
import type { Model } from '../model.ts';
import type { Role } from '../roles.ts';
import type { Goal } from '../search.ts';
import { undecided, withWitness } from '../witness.ts';

const isDemanded = (evaluation: Evaluation, place: Place): boolean =>
  isShown(evaluation, place) && isRequired(evaluation, place);

/** The question, or the group above it, that has a `readOnly`. */
function lockOf(place: Place | undefined): Place | undefined {
  return !place || place.question.input.readOnly ? place : lockOf(place.parent);
}

/** On a policy it has its answer already, unless this person's own change can bring it up. */
function canBeBroughtUp(model: Model, place: Place, demanded: Explored): boolean {
  if (demanded.verdict !== 'found') return false;
  const { evaluation, answers, role } = demanded;
  const managed = model.scheme.settings.management?.sections.map(({ section }) => section) ?? [];
  const isOpen = (each: Place): boolean =>
    managed.includes(each.question.formId) &&
    evaluation.visible(each) &&
    !isReadOnly(evaluation, each);
  const pins = answers
    .filter((each) => !isOpen(each.place))
    .map(
      (each): Goal =>
        (other) =>
          sameValue(other.typed(each.place), each.value),
    );
  // A driver whom they add is theirs to fill in.
  const isThere: Goal = (other) => isShown(other, sheetOf(place));
  const goals: Goal[] = [...pins, isThere, (other) => !isDemanded(other, place)];
  return explore(model, { goals }, [role]).verdict === 'found';
}

function locked(model: Model, place: Place): Finding[] {
  const { dottedName, formId, input } = place.question;
  const lock = lockOf(place);
  if (!lock || !(input.validation?.required || input.validation?.accepted)) return [];
  const at = positionOf(lock.question.input, 'readOnly');
  const goals: Goal[] = [(each) => isDemanded(each, place) && isReadOnly(each, place)];
  const isSection = model.questionnaire.sections.some(({ id }) => id === formId);
  // Any other form may be opened with its answers filled in.
  const roles: readonly Role[] = isSection ? model.roles : [];
  for (const role of roles) {
    const outcome = explore(model, { goals }, [role]);
    if (outcome.verdict === 'undecided')
      return [undecided(at, `${role.name} can always answer "${dottedName}"`)];
    if (outcome.verdict !== 'found' || (role.policy && !canBeBroughtUp(model, place, outcome)))
      continue;
    const message = `"${dottedName}" is required of ${role.name}, for whom it is read-only, so they cannot go on.`;
    return [withWitness(errorAt(at, 'unanswerable-question', message), outcome)];
  }
  return [];
}

function withoutValidAnswer(model: Model, place: Place): Finding[] {
  const { dottedName, input } = place.question;
  if (!input.schema && !input.validation && !input.meta?.table) return [];
  const shown: Goal = (each) => isShown(each, place);
  const answered: Goal = (each) => each.typed(place) !== (isLoop(place) ? 0 : undefined);
  // Each answer that a search reads has to be valid.
  const goals = [answered, shown];
  const { required = false, ...rules } = input.validation ?? {};
  const standsAlone = typeof required === 'boolean' && Object.keys(rules).length === 0;
  if (standsAlone && !isLoop(place) && hasCandidates(model, place)) return [];
  const { roles } = model;
  const asking = explore(model, { goals: [shown] }, roles);
  if (asking.verdict !== 'found') return [];
  const stage = roles.filter(({ policy }) => policy === asking.role.policy);
  const { verdict } = explore(model, { goals }, stage);
  const at = positionOf(input, 'name');
  if (verdict === 'undecided') return [undecided(at, `"${dottedName}" has a valid answer`)];
  if (verdict !== 'none') return [];
  const message = `Whenever "${dottedName}" is asked, its own rules refuse every answer.`;
  return [errorAt(at, required ? 'unanswerable-question' : 'impossible-bounds', message)];
}

/** With no rule but its schema, no other answer bears on whether one is valid. */
function hasCandidates(model: Model, place: Place): boolean {
  const { parent: _parent, ...alone } = place;
  const { conditional: _conditional, ...input } = place.question.input;
  const bare = { ...alone, question: { ...place.question, input } };
  const goals: Goal[] = [(each) => each.typed(bare) !== undefined];
  return explore(model, { goals }, model.roles.slice(0, 1)).verdict === 'found';
}

export function unanswerableQuestions(model: Model): Finding[] {
  return model.places.flatMap((place) => {
    const { id, kind, dottedName } = place.question;
    if (kind === 'group' || kind === 'display' || !dottedName || model.broken.has(id)) return [];
    const findings = [...withoutValidAnswer(model, place), ...locked(model, place)];
    if (findings.some(({ severity }) => severity === 'error')) model.broken.add(id);
    return findings;
  });
}
