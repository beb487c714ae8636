import {
  locate,
  operandsOf,
  patternOf,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import { readPostcode } from '#renderer/widgets/index.ts';
import type { Expression } from '#schemas/generated/config.ts';

/** The text may be a whole postcode, or its sector, district or area. */
export function postcodesStarting(text: string): string[] {
  return [text, `${text}AA`, `${text} 1AA`, `${text}1 1AA`];
}

type Part = (postcode: string) => string | undefined;

/** The part of a postcode that an expression takes, for each answer that it may take it from. */
function partsOf(
  questionnaire: Questionnaire,
  node: Expression,
  scope: Scope,
  open: readonly string[] = [],
): Part[] | undefined {
  if ('fact' in node) {
    const own = open.includes(node.fact) ? undefined : questionnaire.facts.get(node.fact);
    return own && partsOf(questionnaire, own, scope, [...open, node.fact]);
  }
  if ('input' in node) {
    const { place, parts = [] } = locate(questionnaire, scope, node) ?? {};
    return place?.question.input.type === 'postcode' || parts[0] === 'postalCode'
      ? [String]
      : undefined;
  }
  if (!('firstOf' in node || 'cases' in node || 'capture' in node)) return undefined;
  const within = operandsOf(node).map((each) => partsOf(questionnaire, each, scope, open));
  if (!within.every((parts) => parts !== undefined)) return undefined;
  if (!('capture' in node)) return within.flat();
  const pattern = patternOf(node.pattern);
  return within.flat().map((part) => (postcode) => pattern.exec(part(postcode) ?? '')?.[1]);
}

const shapes = ['M1 1AE', 'M60 2BD', 'W1A 0XY', 'LS8 4NP', 'NE23 6QR', 'SW1P 9ZZ'];

export function isInEveryPostcode(
  questionnaire: Questionnaire,
  node: Expression,
  scope: Scope,
): boolean {
  return partsOf(questionnaire, node, scope)?.every((part) => shapes.every(part)) ?? false;
}

/** For a key that is a postcode or the start of one, whether any postcode gives a text. */
export function postcodeTest(
  questionnaire: Questionnaire,
  key: Expression,
  scope: Scope,
): ((text: string) => boolean) | undefined {
  const parts = partsOf(questionnaire, key, scope);
  if (!parts?.every((part) => shapes.every((shape) => shape.startsWith(part(shape) ?? ''))))
    return undefined;
  return (text) =>
    postcodesStarting(text).some(
      (postcode) =>
        parts.some((part) => part(postcode) === text) && readPostcode(postcode).value === postcode,
    );
}
