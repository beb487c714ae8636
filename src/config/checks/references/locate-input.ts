import {
  descend,
  flatten,
  formPlace,
  isLoop,
  locate,
  type Question,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { InputReference } from '#schemas/generated/config.ts';
import type { Rule } from '../../rules.ts';
import { nearest, notA, quoted } from '../../suggest.ts';

/** The dotted names that reach an answer from a group, stopping at loops as the engine does. */
function namesUnder(group: Question): string[] {
  return [...group.children].flatMap(([name, child]) => {
    if (child.kind === 'group') return namesUnder(child).map((below) => `${name}.${below}`);
    return [name, ...(definitionOf(child.input)?.parts ?? []).map((part) => `${name}.${part}`)];
  });
}

function namesSeen(questionnaire: Questionnaire, scope: Scope, section?: string): string[] {
  const homes = questionnaire.sections.map(formPlace);
  for (let place = scope; place; place = place.parent) homes.unshift(place);
  return homes
    .filter((place) => !isLoop(place) && (section ?? place.question.id) === place.question.id)
    .flatMap(({ question }) => namesUnder(question));
}

function describeUnknown(
  questionnaire: Questionnaire,
  scope: Scope,
  { input, section }: InputReference,
): string {
  const names = namesSeen(questionnaire, scope, section);
  const what = section === undefined ? 'an input' : `an input of "${section}"`;
  const fuller = names.find((name) => name.endsWith(`.${input}`));
  if (fuller) return `"${input}" is not ${what} by that name. Did you mean "${fuller}"?`;

  const loop = questionnaire.sections
    .filter(({ id }) => (section ?? id) === id)
    .flatMap(flatten)
    .filter(({ kind }) => kind === 'loop')
    .find((each) =>
      namesUnder(each).some((name) => [name, `${each.dottedName}.${name}`].includes(input)),
    );
  if (!loop) return notA(input, what, nearest(input, names) === undefined ? [] : names);
  const list = loop.dottedName || loop.formId;
  const seenFrom = scope ? `"${scope.question.id}"` : 'outside it';
  return `"${input}" is asked for each entry of "${list}", so it has no one answer from ${seenFrom}. Reach it with "over" or "count".`;
}

/** The sections that could each be meant, when the name is not found nearer. */
function rivals(questionnaire: Questionnaire, scope: Scope, reference: InputReference): string[] {
  const isNear = locate({ ...questionnaire, sections: [] }, scope, reference) !== undefined;
  if (isNear || reference.section !== undefined) return [];
  const first = reference.input.split('.').slice(0, 1);
  return questionnaire.sections
    .filter((each) => descend(formPlace(each), first))
    .map(({ id }) => id);
}

/** Why a reference does not lead to exactly one answer, if it does not. */
export function inputFault(
  questionnaire: Questionnaire,
  scope: Scope,
  reference: InputReference,
): { rule: Rule; message: string } | undefined {
  const sections = rivals(questionnaire, scope, reference);
  if (sections.length > 1) {
    const message = `"${reference.input}" could be in ${quoted(sections, 'disjunction')}. Say which with "section", or rename one.`;
    return { rule: 'ambiguous-input', message };
  }
  const target = locate(questionnaire, scope, reference);
  if (!target) {
    return { rule: 'unknown-input', message: describeUnknown(questionnaire, scope, reference) };
  }
  const { question } = target.place;
  if (question.kind === 'display') {
    const message = `"${reference.input}" is only shown, and has no answer. To share a worked-out value, make it a fact.`;
    return { rule: 'unknown-input', message };
  }
  if (question.kind === 'group') {
    const [example] = namesUnder(question);
    const message = `"${reference.input}" is a group, with no answer of its own. Name one of its inputs, such as "${reference.input}.${example}".`;
    return { rule: 'unknown-input', message };
  }
  const [part, parts] = [target.parts.join('.'), definitionOf(question.input)?.parts ?? []];
  if (!part || parts.includes(part)) return undefined;
  const whole = reference.input.slice(0, -part.length - 1);
  const fuller = parts.find((name) => name.endsWith(`.${part}`)) ?? nearest(part, parts);
  const advice = fuller ? ` Did you mean "${whole}.${fuller}"?` : '';
  return { rule: 'unknown-input', message: `"${part}" is not a part of "${whole}".${advice}` };
}
