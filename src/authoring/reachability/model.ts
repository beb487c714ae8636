import type { SchemaCompiler } from '#config/checks/questions/answer-schemas.ts';
import { inputFault } from '#config/checks/references/locate-input.ts';
import {
  allMentions,
  mentionsAt,
  mentionsInCondition,
  placesIn,
  throughFacts,
  type Mention,
} from '#config/checks/references/mentions.ts';
import type { BrandDraft, SchemeDraft } from '#config/draft.ts';
import { hasErrors } from '#config/findings.ts';
import { isDamaged } from '#config/language/conform.ts';
import { catalogueOf } from '#domain/vehicles/index.ts';
import {
  factsUsedBy,
  locateList,
  storedSchemaOf,
  type Place,
  type Questionnaire,
  type Scope,
  type Validator,
  type Validators,
} from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { Answers, Condition, Input } from '#schemas/generated/config.ts';
import { boundFaults } from './bound-faults.ts';
import { candidatesIn, type CandidatesOf } from './candidates.ts';
import { around, literalsOf } from './comparisons.ts';
import { landmarksOf } from './landmarks.ts';
import { typeOf } from './possible-values.ts';
import { rolesIn, type Role } from './roles.ts';
import { testFaults } from './test-faults.ts';

/** One scheme, ready to be searched. It is built from a draft, so it may have broken parts. */
export interface Model {
  brand: BrandDraft;
  scheme: SchemeDraft;
  questionnaire: Questionnaire;
  validators: Validators;
  /** Every question, in the order asked. One entry stands for all of a loop's. */
  places: readonly Place[];
  roles: readonly Role[];
  /** Today, then the days beside each date that a test names. */
  days: readonly [string, ...string[]];
  candidates: CandidatesOf;
  /** By path, the last answer that a search ended with. */
  proven: Map<string, unknown>;
  /** Questions with a fault of their own. A search that meets one says nothing: it would be an echo. */
  broken: Set<string>;
  resolves(mentions: Mention[]): boolean;
  isSound(condition: Condition, scope: Scope): boolean;
}

function restsOnItself({ facts }: Questionnaire, name: string): boolean {
  const usedBy = (fact: string): string[] => [facts.get(fact) ?? []].flat().flatMap(factsUsedBy);
  const reached = new Set(usedBy(name));
  for (const fact of reached) for (const next of usedBy(fact)) reached.add(next);
  return reached.has(name);
}

function isResolved(mention: Mention, scheme: SchemeDraft, brand: BrandDraft): boolean {
  const { questionnaire } = scheme;
  const { kind, node, scope } = mention;
  if (kind === 'list') return locateList(questionnaire, scope, mention.name).length > 0;
  if (kind === 'table') {
    const rows =
      'lookup' in node ? brand.tables.get(node.table)?.rows : brand.rates.get(node.table)?.lines;
    return Boolean(rows?.length);
  }
  if (kind === 'context') return true;
  const exists =
    kind === 'input'
      ? !inputFault(questionnaire, scope, node)
      : questionnaire.facts.has(node.fact) && !restsOnItself(questionnaire, node.fact);
  return exists && !hasErrors(testFaults(node, scope, scheme, brand));
}

function isUsable({ question: { input, kind, children } }: Place, { tables }: BrandDraft): boolean {
  const { type, meta, validation, schema } = input;
  const settings = Object.entries(definitionOf(input)?.settings ?? {});
  const table = tables.get(meta?.table ?? '');
  const rows = table && type === 'vehicle' ? catalogueOf(table).trims.size : table?.rows.length;
  return (
    ![input, meta, validation].some((part) => isDamaged(part)) &&
    settings.every(([key, need]) => need === 'optional' || (meta && key in meta)) &&
    (meta?.table === undefined || Boolean(rows)) &&
    (!['choice', 'multiChoice'].includes(type) || schema?.enum !== undefined) &&
    (kind === 'field' || kind === 'display' || children.size > 0) &&
    boundFaults(input).length === 0
  );
}

/** A search tries too few answers to fill a list with different entries, so it minds only their number. */
function searchable(input: Input): Answers {
  const schema = storedSchemaOf(input) ?? {};
  const { minItems, maxItems } = schema;
  return input.type === 'loop' ? { minItems, maxItems } : schema;
}

export function modelOf(
  scheme: SchemeDraft,
  brand: BrandDraft,
  today: string,
  compile: SchemaCompiler,
): Model {
  const { questionnaire } = scheme;
  const places = placesIn(questionnaire);
  const allResolve = (mentions: Mention[]): boolean =>
    throughFacts(questionnaire, mentions).every((each) => isResolved(each, scheme, brand));

  const validators = new Map<string, Validator>();
  const broken = new Set<string>();
  for (const place of places) {
    const { id, input } = place.question;
    const validate = input.schema && !input.schema.$async && compile(searchable(input));
    if (typeof validate === 'function') validators.set(id, validate);
    const isSchemaSound = !input.schema || validators.has(id);
    if (!isSchemaSound || !isUsable(place, brand) || !allResolve(mentionsAt(place))) broken.add(id);
  }

  const mentions = allMentions(scheme, brand);
  const named = mentions
    .flatMap(({ kind, node }) => (kind === 'input' || kind === 'fact' ? literalsOf(node) : []))
    .filter((value) => typeOf(value) === 'date')
    .flatMap(around)
    .map(String);
  return {
    brand,
    scheme,
    questionnaire,
    validators,
    places,
    roles: rolesIn(mentions),
    days: [today, ...new Set(named.filter((day) => day > today))],
    candidates: candidatesIn(brand, landmarksOf(scheme, brand, today)),
    proven: new Map(),
    broken,
    resolves: allResolve,
    isSound: (condition, scope) => allResolve(mentionsInCondition(condition, scope)),
  };
}
