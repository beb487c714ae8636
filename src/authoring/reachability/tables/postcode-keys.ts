import { locate, operandsOf, patternOf, type Questionnaire, type Scope } from '#renderer/engine/index.ts';
import { readPostcode } from '#renderer/widgets/index.ts';
import type { Expression } from '#schemas/generated/config.ts';

/** The text may be a whole postcode, or its sector, district or area. */
export function postcodesStarting(text: string): string[] {
  return [text, `${text}AA`, `${text} 1AA`, `${text}1 1AA`];
}

/** For a key that is a postcode or the start of one, whether any postcode gives a text. */
export function postcodeTest(
  questionnaire: Questionnaire,
  key: Expression,
  scope: Scope,
): ((text: string) => boolean) | undefined {
  type Part = (postcode: string) => string | undefined;
  const partsOf = (node: Expression, open: readonly string[]): (Part | undefined)[] => {
    const within = (): (Part | undefined)[] => operandsOf(node).flatMap((each) => partsOf(each, open));
    if ('fact' in node) {
      const own = open.includes(node.fact) ? undefined : questionnaire.facts.get(node.fact);
      return own ? partsOf(own, [...open, node.fact]) : [undefined];
    }
    if ('firstOf' in node || 'cases' in node) return within();
    if ('capture' in node && node.pattern.startsWith('^')) {
      const pattern = patternOf(node.pattern);
      return within().map((part) => part && ((postcode) => pattern.exec(part(postcode) ?? '')?.[1]));
    }
    const target = 'input' in node ? locate(questionnaire, scope, node) : undefined;
    const isPostcode = target?.place.question.input.type === 'postcode' || target?.parts[0] === 'postalCode';
    return [isPostcode ? String : undefined];
  };
  const parts = partsOf(key, []);
  if (!parts.every((part) => part !== undefined)) return undefined;
  return (text) =>
    postcodesStarting(text).some(
      (postcode) => parts.some((part) => part(postcode) === text) && readPostcode(postcode).value === postcode,
    );
}
