// Follows what the engine would: whether a question applies rests on its parent and on its
// condition, its answer on its options' conditions, and a fact rests on its expression, in the scope where it is asked for.
import type { Place, Questionnaire, Scope } from '#renderer/engine/index.ts';
import { errorAt, formatPosition, type Finding } from '../../findings.ts';
import type { Position } from '../../source/positions.ts';
import { eachScheme } from '../check.ts';
import {
  allMentions,
  mentionsInCondition,
  mentionsInExpression,
  placesIn,
  placesReadBy,
  positionOfMention,
  type Mention,
} from './mentions.ts';

type Node = { place: Place } | { fact: string; scope: Scope };

/** A dependency, with the place in a file that states it. A parent's is stated nowhere. */
interface Step {
  to: Node;
  at?: Position;
}

function keyOf(node: Node): string {
  return 'place' in node ? node.place.path : `${node.fact}@${node.scope?.path}`;
}

function nameOf(node: Node): string {
  if ('fact' in node) return `the fact "${node.fact}"`;
  return `"${node.place.question.dottedName || node.place.question.formId}"`;
}

function stepsFor(questionnaire: Questionnaire, mention: Mention): Step[] {
  const { kind, node, scope } = mention;
  const at = positionOfMention(mention);
  if (kind === 'fact') return [{ to: { fact: node.fact, scope }, at }];
  return placesReadBy(questionnaire, mention).map((place) => ({ to: { place }, at }));
}

function stepsFrom(questionnaire: Questionnaire, node: Node): Step[] {
  const toSteps = (mentions: Mention[]): Step[] =>
    mentions.flatMap((mention) => stepsFor(questionnaire, mention));
  if ('fact' in node) {
    const expression = questionnaire.facts.get(node.fact);
    return expression ? toSteps(mentionsInExpression(questionnaire, expression, node.scope)) : [];
  }
  const { parent, entry, question } = node.place;
  const { conditional = [], meta } = question.input;
  const conditions = [conditional, ...Object.values(meta?.conditionalOptions ?? {})].flat();
  return [
    ...(parent ? [{ to: { place: parent } }] : []),
    ...(entry === undefined ? toSteps(mentionsInCondition({ all: conditions }, parent)) : []),
  ];
}

/** Reported at its first step in reading order, so that every way into it gives one finding. */
function describeRing(ring: readonly Step[]): Finding[] {
  const order = new Intl.Collator('en', { numeric: true });
  const [at] = ring
    .flatMap((step) => step.at ?? [])
    .sort((a, b) => order.compare(formatPosition(a), formatPosition(b)));
  if (!at) return [];
  const first = ring.findIndex((step) => step.at === at);
  const names = ring.map((_, count) => ring.at((first + count) % ring.length)?.to);
  const [self = '', ...rest] = [names.at(-1), ...names].flatMap((to) => (to ? nameOf(to) : []));
  const message = `This can never be worked out: ${self} depends on ${rest.join(', which depends on ')}.`;
  return [errorAt(at, 'cycle', message)];
}

export const cycles = eachScheme((scheme, brand) => {
  const { questionnaire } = scheme;
  const findings: Finding[] = [];
  const done = new Set<string>();
  const trail: Step[] = [];
  const depths = new Map<string, number>();

  const visit = (step: Step): void => {
    const key = keyOf(step.to);
    const depth = depths.get(key);
    if (depth !== undefined) findings.push(...describeRing([...trail.slice(depth + 1), step]));
    if (depth !== undefined || done.has(key)) return;
    depths.set(key, trail.length);
    trail.push(step);
    stepsFrom(questionnaire, step.to).forEach(visit);
    trail.pop();
    depths.delete(key);
    done.add(key);
  };

  for (const place of placesIn(questionnaire)) visit({ to: { place } });
  for (const mention of allMentions(scheme, brand)) stepsFor(questionnaire, mention).forEach(visit);
  for (const fact of questionnaire.facts.keys()) visit({ to: { fact, scope: undefined } });
  return findings;
});
