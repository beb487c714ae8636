// Why each question is as it is for one viewer, and the line of configuration behind each reason.
import { positionOf, type Position } from '#config/source/positions.ts';
import type { Product } from '#domain/product.ts';
import { valueAt } from '#foundation/data.ts';
import {
  childPlaces,
  describeProblem,
  entriesOf,
  formPlace,
  isLoop,
  isReadOnly,
  isRequired,
  problemsAt,
  wordingAt,
  wordingOf,
  type Evaluation,
  type Place,
  type Problem,
  type Voice,
} from '#renderer/engine/index.ts';
import { traceOf, type Trace } from './trace.ts';

export interface Reason {
  text: string;
  at: Position;
  trace?: Trace;
}

export interface Explanation {
  path: string;
  formId: string;
  /** Empty for a whole form. */
  dottedName: string;
  type: string;
  label: string;
  state: 'hidden' | 'readOnly' | 'invalid' | 'unanswered' | 'fine';
  /** The one that decides its state comes first. */
  reasons: Reason[];
  declaredAt: Position;
  wordedAt?: Position;
}

interface Looking {
  product: Product;
  evaluation: Evaluation;
  voice: Voice;
}

/** The object in the configuration. A form's own input is made up by the engine. */
function declarationOf({ definition }: Product, { question }: Place): object {
  const forms = question.dottedName ? [] : [...definition.sections, ...definition.forms];
  return forms.find(({ id }) => id === question.id) ?? question.input;
}

function lineageOf(place: Place): Place[] {
  const above = place.parent ? lineageOf(place.parent) : [];
  return place.entry === undefined ? [...above, place] : above;
}

function settingOf(
  looking: Looking,
  place: Place,
  key: 'conditional' | 'readOnly',
): Omit<Reason, 'text'> {
  const setting = place.question.input[key];
  return {
    at: positionOf(declarationOf(looking.product, place), key),
    ...(typeof setting === 'object' && {
      trace: traceOf(looking.evaluation, place.parent, setting),
    }),
  };
}

function subject(cause: Place, place: Place): string {
  return cause.path === place.path
    ? 'It is'
    : `It is inside ${cause.question.input.name}, which is`;
}

function whyHidden(looking: Looking, place: Place): Reason {
  const { evaluation } = looking;
  const cause = lineageOf(place).find((each) => !evaluation.visible(each)) ?? place;
  const { input } = cause.question;
  const fate = evaluation.applies(place) ? 'kept and priced' : 'dropped';
  const text = (when: string): string => `${subject(cause, place)} ${when}. Any answer is ${fate}.`;
  if (input.hidden) return { text: text('hidden from everybody'), at: positionOf(input, 'hidden') };
  return { text: text('asked only when this holds'), ...settingOf(looking, cause, 'conditional') };
}

function whyReadOnly(looking: Looking, place: Place): Reason {
  const cause = lineageOf(place).find((each) => isReadOnly(looking.evaluation, each)) ?? place;
  const setting = settingOf(looking, cause, 'readOnly');
  const when = setting.trace ? 'read-only while this holds' : 'always read-only';
  return { text: `${subject(cause, place)} ${when}.`, ...setting };
}

/** The rule, the keyword of the schema or the setting of the widget that raised a problem. */
function causeOf({ product }: Looking, place: Place, { code, rule }: Problem): Position {
  const { input } = place.question;
  if (!place.question.dottedName) return positionOf(declarationOf(product, place), 'repeat');
  const key = { noEntries: 'required', unknownCode: 'table', incomplete: 'choices' }[code] ?? code;
  const holders = [
    rule && valueAt(input.validation, [rule]),
    input.validation,
    input.schema,
    input.meta,
  ];
  const holder = holders.find((each) => valueAt(each, [key]) !== undefined);
  return holder ? positionOf(holder, key) : positionOf(input, 'type');
}

function conditionReasons(looking: Looking, place: Place): Reason[] {
  const { conditional, readOnly, validation } = place.question.input;
  const reasons: Reason[] = [];
  if (conditional) {
    reasons.push({
      text: 'It is asked because this holds.',
      ...settingOf(looking, place, 'conditional'),
    });
  }
  if (readOnly && !isReadOnly(looking.evaluation, place)) {
    reasons.push({
      text: 'It can be edited here. It is read-only when this holds.',
      ...settingOf(looking, place, 'readOnly'),
    });
  }
  if (typeof validation?.required === 'object') {
    const now = isRequired(looking.evaluation, place) ? 'required because' : 'optional until';
    const trace = traceOf(looking.evaluation, place.parent, validation.required);
    reasons.push({
      text: `It is ${now} this holds.`,
      at: positionOf(validation, 'required'),
      trace,
    });
  }
  return reasons;
}

function judge(looking: Looking, place: Place): Pick<Explanation, 'state' | 'reasons'> {
  const { evaluation, voice } = looking;
  if (!evaluation.visible(place)) return { state: 'hidden', reasons: [whyHidden(looking, place)] };
  const problems = problemsAt(evaluation, place);
  const reasons = [
    ...problems.map((problem) => ({
      text: `“${describeProblem(place.question, problem, voice)}” (${problem.code})`,
      at: causeOf(looking, place, problem),
    })),
    ...conditionReasons(looking, place),
  ];
  if (isReadOnly(evaluation, place)) {
    return { state: 'readOnly', reasons: [whyReadOnly(looking, place), ...reasons] };
  }
  if (problems.length === 0) return { state: 'fine', reasons };
  const isBlank = problems.every(
    ({ code, part }) => !part && ['required', 'accepted', 'noEntries'].includes(code),
  );
  return { state: isBlank ? 'unanswered' : 'invalid', reasons };
}

function explain(looking: Looking, place: Place): Explanation {
  const { question, path } = place;
  const { formId, dottedName, input } = question;
  const { evaluation, voice } = looking;
  const words = wordingOf(question, voice);
  const label = dottedName
    ? wordingAt(evaluation, place, voice).shortLabel
    : voice.wording[formId]?.title;
  return {
    path,
    formId,
    dottedName,
    type: input.type,
    label: label ?? input.name,
    declaredAt: positionOf(declarationOf(looking.product, place)),
    wordedAt: words.label === undefined ? undefined : positionOf(words, 'label'),
    ...judge(looking, place),
  };
}

/** Every question of every form, asked or not, and once for each entry of a list. */
export function explainQuestions(looking: Looking): Explanation[] {
  const { evaluation } = looking;
  const from = (place: Place): Explanation[] => {
    const below = isLoop(place)
      ? entriesOf(evaluation, place).flatMap(childPlaces)
      : childPlaces(place);
    return [explain(looking, place), ...below.flatMap(from)];
  };
  return [...evaluation.questionnaire.forms.values()].map(formPlace).flatMap(from);
}
