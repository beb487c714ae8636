import { eachScheme } from '#config/checks/check.ts';
import { cycles } from '#config/checks/references/cycles.ts';
import {
  mentionsInExpression,
  mentionsToDraw,
  placesIn,
  placesReadBy,
  positionOfMention,
  type Mention,
} from '#config/checks/references/mentions.ts';
import { errorAt, formatPosition } from '#config/findings.ts';
import { testsIn, type Question, type Questionnaire, type Scope } from '#renderer/engine/index.ts';
import type { Expression } from '#schemas/generated/config.ts';

/** The questions that something waits for. A `firstOf` waits only if all of its choices do. */
function awaited(
  questionnaire: Questionnaire,
  root: Mention,
  isLate: (question: Question) => boolean,
): Question[] {
  const inExpression = (node: Expression, scope: Scope, open: string[]): Question[] => {
    if (!('firstOf' in node)) {
      return mentionsInExpression(questionnaire, node, scope).flatMap((each) =>
        inMention(each, open),
      );
    }
    const choices = node.firstOf.map((choice) => inExpression(choice, scope, open));
    return choices.every((late) => late.length > 0) ? choices.flat() : [];
  };
  const inMention = (mention: Mention, open: string[]): Question[] => {
    const { kind, node, scope } = mention;
    if (kind !== 'fact') {
      return placesReadBy(questionnaire, mention)
        .map(({ question }) => question)
        .filter(isLate);
    }
    if (open.includes(node.fact)) return [];
    const expression = questionnaire.facts.get(node.fact);
    return expression ? inExpression(expression, scope, [...open, node.fact]) : [];
  };
  return inMention(root, []);
}

export const usedBeforeAsked = eachScheme((scheme, brand) => {
  const { questionnaire } = scheme;
  const places = placesIn(questionnaire);
  const order = new Map(places.map(({ question }, index) => [question, index]));
  const sections = new Set(questionnaire.sections.map(({ id }) => id));
  const findings = places.flatMap((place, index) => {
    const { formId, dottedName, input } = place.question;
    const showing = new Set<object>(input.conditional && testsIn(input.conditional));
    return mentionsToDraw(questionnaire, place).flatMap((mention) => {
      // A rule may look further down its own page: "one of these two is required".
      const isLate = (other: Question): boolean =>
        (order.get(other) ?? 0) > index &&
        (other.formId === formId ? showing.has(mention.node) : sections.has(formId));
      const [late] = awaited(questionnaire, mention, isLate);
      if (!late) return [];
      const through = mention.kind === 'fact' ? `, through the fact "${mention.node.fact}",` : '';
      const message = `"${dottedName || formId}" depends${through} on "${late.dottedName || late.id}", which is asked later, in "${late.formId}". Move one of them.`;
      return [errorAt(positionOfMention(mention), 'used-before-asked', message)];
    });
  });
  if (findings.length === 0) return [];
  // Every cycle looks ahead somewhere.
  const rings = new Set(cycles([{ ...brand, schemes: [scheme] }]).map(formatPosition));
  return findings.filter((finding) => !rings.has(formatPosition(finding)));
});
