// Makes a customer for each changed row that no other has met, and says which rows were missed.
import { inputForCover } from '#domain/proposal/state/covers.ts';
import { evaluate } from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import { aimAt } from '../../population/aim.ts';
import { generateCustomer } from '../../population/generate.ts';
import { seededRandom } from '../../population/random.ts';
import type { Survey } from '../../population/survey.ts';
import { isMet, type Wish } from '../../population/wishes.ts';
import type { Replay } from '../replay.ts';
import type { Side, Target } from './targets.ts';

export interface Coverage {
  changedRows: number;
  /** Those that no customer with a price has met. */
  missed: string[];
  /** How many of them there was no room to try. */
  untried: number;
}

export interface Hunt {
  surveys: Record<Side, Survey>;
  replay: (customer: Example) => Replay;
  seed: string;
  /** The most rows to make customers for. */
  most: number;
}

const tries = 12;

const hasPrice = ({ before, after }: Replay): boolean => Boolean(before.premium ?? after.premium);

function atEdge(wish: Wish, edge?: 'min' | 'max'): Wish {
  const equals = edge && wish.limits[edge];
  return equals === undefined ? wish : { ...wish, limits: { equals } };
}

function customerFor(hunt: Hunt, target: Target, edge?: 'min' | 'max'): Replay | undefined {
  const { side, line = '', name, isRead } = target;
  const survey = hunt.surveys[side];
  const choice = inputForCover(survey.product.definition, line);
  const taken = choice
    ? [{ expression: { input: choice.name }, scope: undefined, limits: { equals: true } }]
    : [];
  const random = seededRandom(`${hunt.seed}:${name}:${edge}`);
  for (let left = edge ? tries / 2 : tries; left > 0; left -= 1) {
    const wishes = target.wishes(random).map((wish) => atEdge(wish, edge));
    const given = aimAt(survey, [...wishes, ...taken], random);
    if (!given) continue;
    const customer = generateCustomer(
      survey,
      { random, terse: left % 4 !== 1, takes: line },
      given,
    );
    const evaluation = evaluate(survey.environment, customer.answers);
    if (!wishes.every((wish) => isMet(evaluation, wish))) continue;
    const replay = hunt.replay(customer);
    if (hasPrice(replay) && (!isRead || replay.rows[side].includes(name))) return replay;
  }
  return undefined;
}

export function reachRows(
  targets: readonly Target[],
  known: readonly Replay[],
  hunt: Hunt,
): { replays: Replay[]; coverage: Coverage } {
  const met = { before: new Set<string>(), after: new Set<string>() };
  const note = ({ rows }: Replay): void => {
    for (const side of ['before', 'after'] as const)
      for (const name of rows[side]) met[side].add(name);
  };
  known.filter(hasPrice).forEach(note);
  const replays: Replay[] = [];
  const coverage: Coverage = { changedRows: targets.length, missed: [], untried: 0 };
  let room = hunt.most;
  for (const target of targets) {
    const isMetAlready = (): boolean => Boolean(target.isRead) && met[target.side].has(target.name);
    const made: Replay[] = [];
    const seek = (edge?: 'min' | 'max'): void =>
      void made.push(...[customerFor(hunt, target, edge) ?? []].flat());
    if (room > 0) {
      const limits = target.isNew
        ? target.wishes(seededRandom(hunt.seed)).map((wish) => wish.limits)
        : [];
      const edges = (['min', 'max'] as const).filter((edge) =>
        limits.some((each) => each[edge] !== undefined),
      );
      if (edges.length > 0 || !isMetAlready()) room -= 1;
      edges.forEach((edge) => seek(edge));
      if (made.length === 0 && !isMetAlready()) seek();
    } else if (!isMetAlready()) coverage.untried += 1;
    if (made.length === 0 && !isMetAlready()) coverage.missed.push(target.name);
    made.forEach(note);
    replays.push(...made);
  }
  return { replays, coverage };
}
