// Works back from wishes, through facts and tables, to the few answers that grant them.
import { inside } from '#config/checks/references/mentions.ts';
import { cellValue } from '#domain/lookups/index.ts';
import { isList, valueAt } from '#foundation/data.ts';
import {
  columnOf,
  entryPlace,
  evaluate,
  holds,
  isLoop,
  keysOf,
  locateList,
  operandsOf,
  problemsAt,
  type Place,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Answers, Condition, Expression } from '#schemas/generated/config.ts';
import { sourcesOfExpression, type Source } from '../conditions/sources.ts';
import { literalsOf } from '../reachability/comparisons.ts';
import { alreadyHolds, withAnswer } from './answer-all.ts';
import { guessAnswer } from './guesses.ts';
import type { Random } from './random.ts';
import type { Survey } from './survey.ts';
import { allows, isMet, wishesOfCondition, wishesOfRow, type Limits, type Wish } from './wishes.ts';

const mostDraws = 300;
const mostEntries = 10;

interface Plan {
  survey: Survey;
  random: Random;
  answers: Answers;
  /** What has been granted, and must stay so. */
  granted: Wish[];
}

function bringAbout(plan: Plan, condition: Condition | undefined, scope: Scope): boolean {
  return wishesOfCondition(condition ?? { all: [] }, scope, plan.random).every((wish) =>
    pursue(plan, wish),
  );
}

/** Makes a question apply, and any entry that it is in exist. */
function open(plan: Plan, place: Place): boolean {
  const { parent, entry, question } = place;
  if (parent && !open(plan, parent)) return false;
  if (parent && entry !== undefined) {
    const entries = valueAt(plan.answers, parent.keys);
    const known = isList(entries) ? entries : [];
    if (known.length <= Number(entry))
      plan.answers = withAnswer(plan.answers, parent, [...known, {}]);
    return true;
  }
  const { conditional = true } = question.input;
  const evaluation = evaluate(plan.survey.environment, plan.answers);
  return (
    holds(evaluation, parent, conditional) || bringAbout(plan, question.input.conditional, parent)
  );
}

function guess({ survey, random }: Plan, source: Source): unknown {
  const { id, input } = source.question;
  if (input.type === 'group') return undefined;
  if (input.type === 'loop') return Array.from({ length: random.between(0, 4) }, () => ({}));
  const { samples = [] } = survey.notes.get(id) ?? {};
  const [{ today }, { tables }] = [survey.environment.context, survey.product];
  return guessAnswer(input.type, {
    input,
    random,
    today,
    tables,
    samples,
    tests: [source],
    referrals: [],
  });
}

/** Draws the answers behind an expression until it comes out as wished. */
function draw(plan: Plan, wish: Wish): boolean {
  const { environment, startDate } = plan.survey;
  const values = literalsOf({ ...wish.limits, fact: '' });
  const all = sourcesOfExpression(environment.questionnaire, wish.scope, wish.expression, values);
  const others = all.filter(({ place }) => place.path !== startDate?.path);
  const sources = others.length > 0 ? others : all;
  if (!sources.every(({ place }) => open(plan, place))) return false;
  plan.granted.push(wish);
  const referrals = sources.flatMap(
    ({ question }) => plan.survey.notes.get(question.id)?.referrals ?? [],
  );
  for (let turn = 0; turn < mostDraws; turn += 1) {
    const named = turn === 0 || turn === mostDraws - 1 ? plan.random.pick(values) : undefined;
    const answers = sources.reduce(
      (soFar, source) => withAnswer(soFar, source.place, named ?? guess(plan, source)),
      plan.answers,
    );
    const evaluation = evaluate(environment, answers);
    if (!plan.granted.every((each) => isMet(evaluation, each))) continue;
    if (sources.some(({ place }) => problemsAt(evaluation, place).length > 0)) continue;
    // A referred customer shows no price, so one is settled for only late on.
    if (turn < mostDraws * 0.8 && referrals.some((rule) => alreadyHolds(evaluation, rule)))
      continue;
    plan.answers = answers;
    return true;
  }
  return false;
}

function count(
  plan: Plan,
  node: Extract<Expression, { count: string }>,
  { scope, limits }: Wish,
): boolean {
  const wanted = [...Array(mostEntries).keys()].find((each) => allows(limits, each)) ?? 0;
  const members = locateList(plan.survey.environment.questionnaire, scope, node.count).flatMap(
    (member) =>
      isLoop(member)
        ? Array.from({ length: wanted }, (_, at) => entryPlace(member, String(at)))
        : member,
  );
  return members
    .slice(0, wanted)
    .every((each) => open(plan, each) && bringAbout(plan, node.where, each));
}

function findRow(
  plan: Plan,
  node: Extract<Expression, { table: string }>,
  { scope, limits }: Wish,
): boolean {
  const { tables, rates } = plan.survey.product;
  if ('lookup' in node) {
    const table = tables.get(node.table);
    const row = plan.random.pick(
      table?.rows.filter((each) => allows(limits, cellValue(table, each, node.column))) ?? [],
    );
    return !row || pursue(plan, { expression: node.lookup, scope, limits: { equals: row.code } });
  }
  const table = rates.get(node.table);
  const cells = table && typeof node.column === 'string' ? columnOf(table, node.column)?.cells : [];
  const row = plan.random.pick(
    cells?.flatMap((cell, at) => (allows(limits, cell ?? undefined) ? at : [])) ?? [],
  );
  if (!table || row === undefined) return true;
  return wishesOfRow(keysOf(table, node), row, scope).every((each) => pursue(plan, each));
}

/** False when it surely failed. Where it cannot tell, it leaves the wish to chance. */
function pursue(plan: Plan, wish: Wish): boolean {
  const { expression: node, scope, limits } = wish;
  const { questionnaire } = plan.survey.environment;
  const into = (expression?: Expression, from = scope, own: Limits = limits): boolean =>
    !expression || pursue(plan, { expression, scope: from, limits: own });
  if ('fact' in node) return into(questionnaire.facts.get(node.fact));
  if ('firstOf' in node) return into(plan.random.pick(node.firstOf));
  if ('cases' in node) {
    const chosen = plan.random.pick([...node.cases, undefined]);
    return bringAbout(plan, chosen?.when, scope) && into(chosen ? chosen.then : node.otherwise);
  }
  if ('table' in node) return findRow(plan, node, wish);
  if ('count' in node) return count(plan, node, wish);
  if (!('over' in node)) return draw(plan, wish);
  const [member] = locateList(questionnaire, scope, node.over).map(inside);
  if (!member || ('sum' in node && allows(limits, 0))) return true;
  return (
    open(plan, member) && bringAbout(plan, node.where, member) && into(operandsOf(node)[0], member)
  );
}

/** Answers for a customer to start from, or none if this try did not find any. */
export function aimAt(
  survey: Survey,
  wishes: readonly Wish[],
  random: Random,
): Answers | undefined {
  const { environment, startDate } = survey;
  const plan: Plan = { survey, random, answers: {}, granted: [] };
  if (startDate) {
    // The earliest start that is allowed, so that the edition is the one in force on the day.
    const { today } = environment.context;
    const [problem] = problemsAt(
      evaluate(environment, withAnswer({}, startDate, today)),
      startDate,
    );
    const day = problem ? problem.limit : today;
    if (day) plan.answers = withAnswer({}, startDate, day);
  }
  const isGranted = wishes.every(
    (wish) => (!wish.scope || open(plan, wish.scope)) && pursue(plan, wish),
  );
  return isGranted ? plan.answers : undefined;
}
