import { environmentOf, questionsFor, visitor, wordsOf, type Product } from '#domain/product.ts';
import {
  buildQuestionnaire,
  childPlaces,
  entryPlace,
  formPlace,
  isLoop,
  judgeContext,
  spokenWording,
  testsTheViewer,
  type Place,
  type Test,
  type Truth,
} from '#renderer/engine/index.ts';
import { optionNamed } from '#renderer/widgets/index.ts';
import { conditionInWords } from '../conditions/in-words.ts';
import { everyPlace } from '../conditions/sources.ts';
import { given, joined, surely, type Formula } from './formula.ts';
import { placeRule } from './place-rule.ts';
import { definitionsFor, withOwnRules, type JsonSchema } from './values.ts';

const hasAnswer = ({ question }: Place): boolean => question.kind !== 'display';

/** A new customer's answers by section id, as in an example, in JSON Schema draft 7. */
export function answersSchema(product: Product, language?: string): JsonSchema {
  const { brand, schemeCode, formats } = product.definition;
  const words = wordsOf(product, language);
  const questionnaire = buildQuestionnaire(questionsFor(product, visitor));
  const { context } = environmentOf(product, { today: '', viewer: visitor });
  const asVisitor = (test: Test): Truth => judgeContext(test, context);
  const asAnyone = (test: Test): Truth => (testsTheViewer(test) ? undefined : asVisitor(test));

  const requiredWhen = (place: Place): Formula => {
    const { validation = {} } = place.question.input;
    const at = { questionnaire, scope: place.parent, judge: asVisitor };
    // A group must be there if, were it empty, one of its questions would be missed.
    const needed =
      place.question.kind === 'group'
        ? given(joined('anyOf', childPlaces(place).map(requiredWhen)), ({ keys }) =>
            keys.join('.').startsWith(`${place.path}.`) ? false : undefined,
          )
        : surely(true, validation.accepted || (validation.required ?? false), at);
    return joined('allOf', [askedWhen(place), needed]);
  };
  const askedWhen = ({ question, parent }: Place): Formula =>
    surely(true, question.input.conditional ?? true, {
      questionnaire,
      scope: parent,
      judge: asVisitor,
    });

  const places = everyPlace(questionnaire).filter(hasAnswer);
  const rules = places.flatMap((place) => {
    const { input } = place.question;
    const { name, conditional = true, validation, meta } = input;
    const at = { questionnaire, scope: place.parent, judge: asVisitor };
    const holding = (schema: unknown): JsonSchema => ({
      type: 'object',
      properties: { [name]: schema },
    });
    const required = requiredWhen(place);
    const dropped = surely(false, conditional, { ...at, judge: asAnyone });
    const filled = holding(!isLoop(place) || { type: 'array', minItems: 1 });
    const withdrawn = Object.entries(meta?.conditionalOptions ?? {}).map(([option, when]) => {
      const chosen = { const: optionNamed(input, option) ?? option };
      const not = input.type === 'multiChoice' ? { contains: chosen } : chosen;
      return placeRule(place, surely(false, when, at), holding({ not }));
    });
    const refused = Object.values(validation?.refuse ?? {}).map((when) =>
      placeRule(place, joined('allOf', [askedWhen(place), surely(true, when, at)]), { not: {} }),
    );
    return [
      ...withdrawn,
      ...refused,
      required !== true && placeRule(place, required, { ...filled, required: [name] }),
      placeRule(place, dropped, holding(isLoop(place) && { type: 'array', maxItems: 0 })),
    ].flatMap((rule) => rule || []);
  });

  const objectOf = (path: string, within: readonly Place[]): JsonSchema => {
    const children = within.filter(hasAnswer);
    const nameOf = ({ question }: Place): string => question.input.name;
    const allOf = rules.filter(({ home }) => home === path).map(({ rule }) => rule);
    return {
      type: 'object',
      additionalProperties: false,
      required: children.filter((child) => requiredWhen(child) === true).map(nameOf),
      properties: Object.fromEntries(children.map((child) => [nameOf(child), schemaOf(child)])),
      ...(allOf.length > 0 && { allOf }),
    };
  };

  const schemaOf = (place: Place): JsonSchema => {
    const { input, kind, dottedName, formId } = place.question;
    const label = dottedName
      ? spokenWording(place.question, { wording: words.forms, formats }).label
      : words.forms[formId]?.title;
    const within = isLoop(place) ? entryPlace(place, '0') : place;
    const object = kind !== 'field' && objectOf(within.path, childPlaces(within));
    const least = requiredWhen(place) === true && { minItems: 1 };
    const schema = {
      ...(label && { title: label }),
      ...(input.conditional && {
        description: `Asked when ${conditionInWords(input.conditional)}.`,
      }),
      ...(isLoop(place) ? { type: 'array', items: object, ...least } : object),
    };
    return withOwnRules(schema, place.question);
  };

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: words.product.products[schemeCode]?.name ?? schemeCode,
    description: `Answers for the scheme "${schemeCode}" of "${brand}", by section. The server also applies the rules that rest on today's date, on a table or on arithmetic between answers.`,
    $comment: `Configuration ${product.hash}`,
    ...objectOf('', questionnaire.sections.map(formPlace)),
    definitions: definitionsFor(
      places.map(({ question }) => question.input),
      product.tables,
    ),
  };
}
