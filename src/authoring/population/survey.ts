// What is worth knowing about a product before making up its customers.
import { environmentOf, visitor, type Product } from '#domain/product.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { isList, valueAt } from '#foundation/data.ts';
import { conditionsOf, type Environment, type Place } from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import { rulesOf, type ProductRule } from '../conditions/product-rules.ts';
import {
  everyPlace,
  sourcesOf,
  sourcesOfExpression,
  sourcesOfRule,
  type Source,
} from '../conditions/sources.ts';
import { rateUses } from '../conditions/table-uses.ts';

export interface Notes {
  /** The tests that rest on the question. Answers are drawn on both sides of their values. */
  tests: Source[];
  /** The rules that its answer can bring on. */
  referrals: ProductRule[];
  /** What the examples answer, for a question whose pattern cannot be guessed. */
  samples: unknown[];
}

export interface Survey {
  product: Product;
  environment: Environment;
  referrals: ProductRule[];
  /** By question id. */
  notes: ReadonlyMap<string, Notes>;
  /** Ages count up to it, so it is answered first. */
  startDate?: Place;
}

/** Each key of a rate table is a test, on the values and the edges of bands that it has. */
function keyTests(product: Product): Source[] {
  return rateUses(product).flatMap(({ keys, scope }) =>
    keys.flatMap((key) => {
      const cells = new Set('cells' in key ? key.cells : [...key.from, ...key.to]);
      const values = [...cells].filter((cell) => cell !== null);
      return sourcesOfExpression(product.questionnaire, scope, key.expression, values);
    }),
  );
}

function testsOf(product: Product): Source[] {
  const { questionnaire, definition } = product;
  return [
    ...keyTests(product),
    ...rulesOf(definition).flatMap((rule) => sourcesOfRule(questionnaire, rule)),
    ...everyPlace(questionnaire).flatMap(({ question, parent }) =>
      conditionsOf(question.input).flatMap((each) => sourcesOf(questionnaire, parent, each)),
    ),
  ];
}

function valuesAt(data: unknown, [key, ...rest]: readonly string[]): unknown[] {
  if (key === undefined) return data === undefined ? [] : [data];
  if (isList(data)) return data.flatMap((entry) => valuesAt(entry, [key, ...rest]));
  return valuesAt(valueAt(data, [key]), rest);
}

/** The limits of `others`, such as a later version of the product, are straddled too. */
export function surveyOf(
  product: Product,
  today: LocalDate,
  { examples = [], others = [] }: { examples?: readonly Example[]; others?: Product[] } = {},
): Survey {
  const { questionnaire, definition } = product;
  const places = everyPlace(questionnaire);
  const notes = new Map(
    places.map(({ question: { id } }): [string, Notes] => {
      const samples = examples.flatMap(({ answers }) => valuesAt(answers, id.split('.')));
      return [id, { tests: [], referrals: [], samples }];
    }),
  );
  for (const test of [product, ...others].flatMap(testsOf)) {
    if (test.values.length > 0 || test.table) notes.get(test.question.id)?.tests.push(test);
  }
  const referrals = rulesOf(definition).filter(
    ({ effect }) => effect === 'referral' || effect === 'decline',
  );
  for (const rule of referrals) {
    const ids = new Set(sourcesOfRule(questionnaire, rule).map(({ question }) => question.id));
    for (const id of ids) notes.get(id)?.referrals.push(rule);
  }
  return {
    product,
    environment: environmentOf(product, { today, viewer: visitor }),
    referrals,
    notes,
    startDate: places.find(
      ({ question }) => question.dottedName === definition.settings.roles.startDate,
    ),
  };
}
