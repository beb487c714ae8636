// What rests on each answer: other questions, the underwriting and the tariff.
import { boundsOf } from '#config/checks/references/mentions.ts';
import { positionOf, type Position } from '#config/source/positions.ts';
import type { Product } from '#domain/product.ts';
import { locate, type Place, type Questionnaire } from '#renderer/engine/index.ts';
import { conditionInWords } from '../conditions/in-words.ts';
import { rulesOf, type ProductRule } from '../conditions/product-rules.ts';
import { everyPlace, sourcesOf, sourcesOfRule } from '../conditions/sources.ts';

export interface Link {
  /** The id of the question whose answer is read. */
  from: string;
  /** A question's id, or a rule's effect and id with a space between. */
  to: string;
  effect: 'asked' | 'readOnly' | 'required' | 'limit' | ProductRule['effect'];
  text: string;
  at: Position;
}

function linksInto(questionnaire: Questionnaire, { question, parent }: Place): Link[] {
  const { conditional, readOnly, validation = {} } = question.input;
  const conditions = [
    ['asked', conditional],
    ['readOnly', readOnly],
    ['required', validation.required],
  ] as const;
  const to = question.id;
  return [
    ...conditions.flatMap(([effect, condition]): Link[] =>
      typeof condition === 'object'
        ? sourcesOf(questionnaire, parent, condition).map((source) => ({
            from: source.question.id,
            to,
            effect,
            text: conditionInWords(condition),
            at: positionOf(condition),
          }))
        : [],
    ),
    ...boundsOf(question.input).flatMap(([code, bound]): Link[] => {
      const { input, section } = bound;
      const from = input && locate(questionnaire, parent, { input, section })?.place.question.id;
      return from
        ? [
            {
              from,
              to,
              effect: 'limit',
              text: `${code}, counted from ${input}`,
              at: positionOf(bound),
            },
          ]
        : [];
    }),
  ];
}

/** Each link once, however many rows or tests make it. */
export function dependenciesOf({ questionnaire, definition }: Product): Link[] {
  const links = [
    ...everyPlace(questionnaire).flatMap((place) => linksInto(questionnaire, place)),
    ...rulesOf(definition).flatMap((rule) =>
      sourcesOfRule(questionnaire, rule).map(({ question }): Link => ({
        from: question.id,
        to: `${rule.effect} ${rule.id}`,
        effect: rule.effect,
        text: rule.effect === 'price' ? '' : conditionInWords(rule.when),
        at: positionOf(rule.source),
      })),
    ),
  ];
  return [
    ...new Map(links.map((link) => [[link.from, link.to, link.effect].join(), link])).values(),
  ];
}
