import { locate, type Question } from '#renderer/engine/index.ts';
import type { InputType, RenewalSettings } from '#schemas/generated/config.ts';
import type { BrandDraft, SchemeDraft } from '../../draft.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { notA, quoted } from '../../suggest.ts';
import { eachScheme, refer, sectionsOf } from '../check.ts';
import { optionalCovers } from './covers.ts';

type Settings = Partial<RenewalSettings>;

function questionsOf(question: Question): Question[] {
  const children = [...question.children.values()];
  return children.flatMap((child) => (child.kind === 'group' ? questionsOf(child) : [child]));
}

/** Checks a name against the main sections' inputs of the given widgets, or of any. */
function referToInput<Holder extends object>(
  { questionnaire }: SchemeDraft,
  brand: BrandDraft,
  [holder, key]: [Holder | undefined, keyof Holder & string],
  widgets?: InputType[],
): Finding[] {
  const inputs = questionnaire.sections.filter(({ kind }) => kind !== 'loop').flatMap(questionsOf);
  const type = inputs.find(({ dottedName }) => dottedName === holder?.[key])?.input.type;
  if (holder && type && widgets && !widgets.includes(type)) {
    const message = `"${String(holder[key])}" is a ${type} input, and "${key}" needs ${quoted(widgets, 'disjunction')}.`;
    return [errorAt(positionOf(holder, key), 'wrong-widget', message)];
  }
  const known = inputs.map(({ dottedName }) => dottedName);
  return refer(brand, holder, key, { rule: 'unknown-input', what: 'an input', known });
}

function entryInputs({ questionnaire }: SchemeDraft, input = ''): string[] | undefined {
  const loop = locate(questionnaire, undefined, { input })?.place.question;
  return loop?.kind === 'loop' ? [...loop.children.keys()] : undefined;
}

function historyFaults(scheme: SchemeDraft, brand: BrandDraft, settings: Settings): Finding[] {
  return (settings.history ?? []).flatMap((entry) => {
    const known = entryInputs(scheme, entry.name);
    const what = `an input of "${entry.name}"`;
    return [
      ...referToInput(scheme, brand, [entry, 'name'], ['loop']),
      ...referToInput(scheme, brand, [entry, 'flag'], ['yesNo']),
      ...(known ? refer(brand, entry, 'date', { rule: 'unknown-input', what, known }) : []),
    ];
  });
}

function claimFaults(scheme: SchemeDraft, brand: BrandDraft, settings: Settings): Finding[] {
  const { claims, history = [] } = settings;
  const types = claims?.types ?? [];
  const known = entryInputs(scheme, claims?.history);
  const unknownAnswers = types.flatMap(({ answers }) =>
    Object.keys(answers).flatMap((name) => {
      if (!known || known.includes(name) || isInDoubt(brand, name)) return [];
      const message = notA(name, `an input of "${claims?.history}"`, known);
      return [errorAt(positionOf(answers, name), 'unknown-input', message)];
    }),
  );
  return [
    ...unknownAnswers,
    ...refer(brand, claims, 'history', {
      rule: 'unknown-input',
      what: 'one of "history"',
      known: history.map(({ name }) => name),
    }),
    ...refer(brand, claims, 'otherwise', {
      rule: 'unknown-claim-type',
      what: 'one of "types"',
      known: types.map(({ id }) => id),
    }),
  ];
}

export const renewal = eachScheme((scheme, brand) => {
  const settings: Settings = scheme.settings.renewal ?? {};
  const { sections = [], noClaimsDiscount, assumedAnswers = [] } = settings;
  const covers = optionalCovers(brand);
  return [
    ...sections.flatMap((entry) => refer(brand, entry, 'id', sectionsOf(scheme))),
    ...historyFaults(scheme, brand, settings),
    ...claimFaults(scheme, brand, settings),
    ...referToInput(scheme, brand, [noClaimsDiscount, 'input'], ['choice', 'number']),
    ...(covers ? refer(brand, noClaimsDiscount?.protection, 'cover', covers) : []),
    ...assumedAnswers.flatMap((entry) => referToInput(scheme, brand, [entry, 'name'])),
  ];
});
