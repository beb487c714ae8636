// Seeded choices for the proofs. PROOF_SEEDS=1-50 runs each of them once for every seed in that range.
import { createHash } from 'node:crypto';

const range = /^(\d+)(?:-(\d+))?$/.exec(process.env.PROOF_SEEDS ?? '1');
if (!range) throw new Error('PROOF_SEEDS must be a number, or a range such as 1-50.');
const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];

export const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

export function chanceFrom(seed: number | string) {
  let draws = 0;
  const fraction = () =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) =>
    least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    oneIn: (times: number) => between(1, times) === 1,
    pick: <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)],
  };
}

export type Chance = ReturnType<typeof chanceFrom>;
