import type { LocalDate } from '#foundation/calendar.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import {
  buildQuestionnaire,
  compileValidators,
  findRate,
  projectQuestions,
  type Environment,
  type Questionnaire,
  type ReferenceData,
  type Translate,
  type Validators,
  type Viewer,
  type Voice,
} from '#renderer/engine/index.ts';
import type {
  Answers,
  LanguagePack,
  LookupTable,
  RateTable,
  ResolvedProduct,
} from '#schemas/generated/config.ts';
import { formatsIn } from './language-formats.ts';
import { findCell, findRow, tableIn } from './lookups/index.ts';
import { judgingOf, type Tenure } from './policy/joining.ts';
import { coreAssetCode, type Disclosure } from './proposal/state/disclosure.ts';
import { resolveVehicle } from './vehicles/index.ts';

/** One version of a scheme's configuration, ready to evaluate answers. */
export interface Product {
  hash: string;
  definition: ResolvedProduct;
  tables: ReadonlyMap<string, LookupTable>;
  rates: ReadonlyMap<string, RateTable>;
  questionnaire: Questionnaire;
  validators: Validators;
}

/** Who is looking, and on what day. */
export interface Situation {
  today: LocalDate;
  viewer: Viewer;
  /** For the texts of lookup tables. */
  language?: string;
  /** Set when the answers are a policy's: the day of the price that it was bought at. */
  pricedOn?: LocalDate;
  /** Set when a policy's answers are changed or rated. */
  tenure?: Tenure;
}

export const visitor: Viewer = { anonymous: true, admin: false, permissions: [] };

export function openProduct(
  compiled: Pick<Product, 'hash' | 'definition' | 'tables' | 'rates'>,
): Product {
  const questionnaire = buildQuestionnaire(compiled.definition);
  return { ...compiled, questionnaire, validators: compileValidators(questionnaire) };
}

export function referencesOf(
  { tables, rates }: Pick<Product, 'tables' | 'rates'>,
  situation: Omit<Situation, 'viewer'>,
): ReferenceData {
  const { today, pricedOn, tenure } = situation;
  return {
    valuedOn: tenure?.joinedOn[coreAssetCode] ?? pricedOn ?? today,
    row: (name, code) => {
      const table = tableIn(tables, name, situation.language);
      return table && findRow(table, code);
    },
    cell: (name, code, column) => {
      const table = tables.get(name);
      return table && findCell(table, code, column);
    },
    rate: (expression, valueOf) => {
      const table = rates.get(expression.table);
      return table && findRate(table, expression, valueOf);
    },
    vehicle: (name, code, year) => {
      const table = tables.get(name);
      return table && resolveVehicle(table, code, year, today);
    },
  };
}

/** `saved` is what is stored, by section id, and `disclosure` its source. They matter only on a policy. */
export function environmentOf(
  product: Product,
  situation: Situation,
  saved?: Answers,
  disclosure?: Disclosure,
): Environment {
  const { today, viewer, pricedOn, tenure } = situation;
  const policy = pricedOn !== undefined;
  const { formats, features, schemeCode, sections, settings } = product.definition;
  const questions = { questionnaire: product.questionnaire, sections, roles: settings.roles };
  const { timeZone } = formats;
  return {
    questionnaire: product.questionnaire,
    validators: product.validators,
    references: referencesOf(product, situation),
    context: {
      today,
      timeZone,
      features,
      scheme: schemeCode,
      policy,
      policyAnswers: policy ? saved : undefined,
      judging: tenure && judgingOf(questions, tenure, today, disclosure),
      viewer,
    },
  };
}

type Projection = ReturnType<typeof projectQuestions>;

const projectionsOf = onceFor((_product: Product) => new Map<string, Projection>());

/** The questions that this viewer's browser may be told of. */
export function questionsFor(product: Product, { admin, permissions }: Viewer): Projection {
  const { definition } = product;
  const { features, schemeCode } = definition;
  return kept(projectionsOf(product), JSON.stringify([admin, permissions]), () =>
    projectQuestions(definition, { features, scheme: schemeCode, admin, permissions }),
  );
}

/** The product's words in a language, or else in its default one. */
export function wordsOf({ definition }: Product, language?: string): LanguagePack {
  const pack = definition.wording[language ?? ''] ?? Object.values(definition.wording)[0];
  if (!pack) throw new Error(`The scheme ${definition.schemeCode} has no wording.`);
  return pack;
}

export function voiceOf(product: Product, translate: Translate, language?: string): Voice {
  const formats = formatsIn(product.definition.formats, language);
  return { wording: wordsOf(product, language).forms, translate, formats };
}
