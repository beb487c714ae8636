// Everything that a scheme's conditions, rules and facts refer to, and the scope it is seen from.
import { kept, onceFor } from '#foundation/memo.ts';
import {
  childPlaces,
  conditionsIn,
  conditionsOf,
  entryPlace,
  factsTestedBy,
  factsUsedBy,
  formPlace,
  isLoop,
  locate,
  locateList,
  operandsOf,
  testsIn,
  type Place,
  type Questionnaire,
  type Scope,
  type Test,
} from '#renderer/engine/index.ts';
import type {
  Condition,
  DateBound,
  Expression,
  Input,
  NumberBound,
} from '#schemas/generated/config.ts';
import { editionsOf, expressionOf, stepsOf } from '#schemas/tariff.ts';
import type { BrandDraft, SchemeDraft } from '../../draft.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf, type Position } from '../../source/positions.ts';

export type Mention = { scope: Scope } & (
  | { kind: 'input'; node: { input: string; section?: string } }
  | { kind: 'fact'; node: { fact: string } }
  | { kind: 'list'; node: { over?: string; count?: string }; name: string }
  | { kind: 'table'; node: Extract<Expression, { table: string }> }
  | { kind: 'context'; node: Test }
);

/** A condition, and the list over whose entries it is tested. */
interface Ruling {
  rule: { over?: string };
  condition: Condition;
}

/** Where the name that it mentions is written. */
export function positionOfMention({ kind, node }: Mention): Position {
  return positionOf(node, kind !== 'list' ? kind : 'over' in node ? 'over' : 'count');
}

/** The answer, or the members of the list, that it names itself and not through a fact. */
export function placesReadBy(questionnaire: Questionnaire, mention: Mention): readonly Place[] {
  const { kind, node, scope } = mention;
  if (kind === 'list') return locateList(questionnaire, scope, mention.name);
  const target = kind === 'input' && locate(questionnaire, scope, node);
  return target ? [target.place] : [];
}

/** One entry stands for all of a loop's, since names are found by where they are declared. */
export function inside(place: Place): Place {
  return isLoop(place) ? entryPlace(place, '0') : place;
}

export function placesUnder(place: Place): Place[] {
  return [place, ...childPlaces(inside(place)).flatMap(placesUnder)];
}

export const placesIn = onceFor((questionnaire: Questionnaire): readonly Place[] =>
  [...questionnaire.forms.values()].map(formPlace).flatMap(placesUnder),
);

export function mentionsInCondition(condition: Condition, scope: Scope): Mention[] {
  return testsIn(condition).map((node) => {
    if ('input' in node) return { kind: 'input', node, scope };
    return 'fact' in node ? { kind: 'fact', node, scope } : { kind: 'context', node, scope };
  });
}

function mentionsOver(
  questionnaire: Questionnaire,
  node: { over?: string; count?: string },
  scope: Scope,
  within: (scope: Scope) => Mention[],
): Mention[] {
  const name = node.over ?? node.count;
  if (name === undefined) return within(scope);
  const scopes = locateList(questionnaire, scope, name).map(inside);
  return [{ kind: 'list', node, name, scope }, ...scopes.flatMap((each) => within(each))];
}

export function mentionsInExpression(
  questionnaire: Questionnaire,
  node: Expression,
  scope: Scope,
): Mention[] {
  if ('input' in node) return [{ kind: 'input', node, scope }];
  if ('fact' in node) return [{ kind: 'fact', node, scope }];
  const operands = (from: Scope): Mention[] => [
    ...conditionsIn(node).flatMap((condition) => mentionsInCondition(condition, from)),
    ...operandsOf(node).flatMap((operand) => mentionsInExpression(questionnaire, operand, from)),
  ];
  if ('table' in node) return [{ kind: 'table', node, scope }, ...operands(scope)];
  if (!('over' in node || 'count' in node)) return operands(scope);
  return mentionsOver(questionnaire, node, scope, operands);
}

/** Adds what the facts among these mention in turn, once for each scope that a fact is used in. */
export function throughFacts(questionnaire: Questionnaire, roots: readonly Mention[]): Mention[] {
  const mentions = [...roots];
  const seen = new Set<string>();
  for (const { kind, node, scope } of mentions) {
    if (kind !== 'fact') continue;
    const expression = questionnaire.facts.get(node.fact);
    const use = `${node.fact}@${scope?.path}`;
    if (!expression || seen.has(use)) continue;
    seen.add(use);
    mentions.push(...mentionsInExpression(questionnaire, expression, scope));
  }
  return mentions;
}

function rulingsOf(scheme: SchemeDraft, { underwriting }: BrandDraft): Ruling[] {
  const { eligibility = [], referrals = [], endorsements = [], covers = [] } = underwriting;
  const rows = stepsOf(scheme).flatMap(({ step }) => step.rows ?? []);
  const fees = editionsOf(scheme).flatMap(({ tariff }) => tariff.fees ?? []);
  return [
    ...eligibility.map((rule) => ({ rule, condition: rule.requires })),
    ...[...referrals, ...(underwriting.declines ?? []), ...endorsements].flatMap((rule) =>
      rule.when ? [{ rule, condition: rule.when }] : [],
    ),
    ...covers.flatMap(({ available }) => (available ? [{ rule: {}, condition: available }] : [])),
    ...[...rows, ...fees].flatMap(({ when }) => (when ? [{ rule: {}, condition: when }] : [])),
  ];
}

function pricingExpressions(scheme: SchemeDraft, { underwriting }: BrandDraft): Expression[] {
  return [
    ...stepsOf(scheme).flatMap(({ step }) => expressionOf(step) ?? []),
    ...(underwriting.covers ?? []).flatMap(({ limit }) => (typeof limit === 'object' ? limit : [])),
  ];
}

/** What the tariff and the underwriting rules depend on. */
export function pricingMentions(scheme: SchemeDraft, brand: BrandDraft): Mention[] {
  const { questionnaire } = scheme;
  const roots = rulingsOf(scheme, brand).flatMap(({ rule, condition }) =>
    mentionsOver(questionnaire, rule, undefined, (scope) => mentionsInCondition(condition, scope)),
  );
  const inSteps = pricingExpressions(scheme, brand).flatMap((each) =>
    mentionsInExpression(questionnaire, each, undefined),
  );
  return throughFacts(questionnaire, [...roots, ...inSteps]);
}

function managementConditions({ settings }: SchemeDraft): Condition[] {
  const { sections = [], validationProfiles = [] } = settings.management ?? {};
  return [
    ...sections.flatMap(({ conditional }) => conditional ?? []),
    ...validationProfiles.flatMap(({ rules }) => rules.map(({ when }) => when)),
  ];
}

/** Each date or number that limits an answer, with the code of its error. */
export function boundsOf({ validation = {} }: Input): [string, DateBound | NumberBound][] {
  const { earliest, latest, atLeast, atMost } = validation;
  return [earliest, latest, atLeast, atMost].flatMap((rule) => Object.entries(rule ?? {}));
}

export function mentionsAt({ question: { input }, parent: scope }: Place): Mention[] {
  const bounds = boundsOf(input).map(([, bound]) => bound);
  return [
    ...conditionsOf(input).flatMap((condition) => mentionsInCondition(condition, scope)),
    ...bounds.filter(namesInput).map((node): Mention => ({ kind: 'input', node, scope })),
  ];
}

/** All that the browser needs in order to draw a question: what decides it, and any value that it shows. */
export function mentionsToDraw(questionnaire: Questionnaire, place: Place): Mention[] {
  const { expression } = place.question.input.meta ?? {};
  return [
    ...mentionsAt(place),
    ...(expression ? mentionsInExpression(questionnaire, expression, place.parent) : []),
  ];
}

function namesInput(bound: { input?: string }): bound is { input: string } {
  return bound.input !== undefined;
}

/** The facts that nothing in any of the brand's schemes names, and so have no scope but the top. */
function unusedFacts(brand: BrandDraft): [string, Expression][] {
  const facts = Object.entries(brand.facts.facts ?? {});
  const conditions = brand.schemes.flatMap((scheme) => [
    ...rulingsOf(scheme, brand).map(({ condition }) => condition),
    ...placesIn(scheme.questionnaire).flatMap(({ question }) => conditionsOf(question.input)),
  ]);
  const used = new Set([
    ...conditions.flatMap(factsTestedBy),
    ...brand.schemes
      .flatMap((scheme) => placesIn(scheme.questionnaire))
      .flatMap(({ question }) => question.input.meta?.expression ?? [])
      .flatMap(factsUsedBy),
    ...brand.schemes.flatMap((scheme) => pricingExpressions(scheme, brand)).flatMap(factsUsedBy),
    ...facts.flatMap(([, expression]) => factsUsedBy(expression)),
  ]);
  return facts.filter(([name]) => !used.has(name) && !isInDoubt(brand, name));
}

const known = new WeakMap<SchemeDraft, Mention[]>();

export function allMentions(scheme: SchemeDraft, brand: BrandDraft): Mention[] {
  const { questionnaire } = scheme;
  return kept(known, scheme, () => [
    ...pricingMentions(scheme, brand),
    ...(brand.underwriting.covers ?? [])
      .flatMap(({ showAnswers = [], editInputs = [] }) => [...showAnswers, ...editInputs])
      .map((node): Mention => ({ kind: 'input', node, scope: undefined })),
    ...throughFacts(questionnaire, [
      ...placesIn(questionnaire).flatMap((place) => mentionsToDraw(questionnaire, place)),
      ...managementConditions(scheme).flatMap((each) => mentionsInCondition(each, undefined)),
      ...unusedFacts(brand).flatMap(([, fact]) =>
        mentionsInExpression(questionnaire, fact, undefined),
      ),
    ]),
  ]);
}
