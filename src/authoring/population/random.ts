import { createHash } from 'node:crypto';

export interface Random {
  /** A whole number, both ends included. */
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item | undefined;
}

/** The same seed gives the same draws on every machine. */
export function seededRandom(seed: string): Random {
  let block = Buffer.from(seed);
  let offset = block.length;
  const next = (): number => {
    if (offset >= block.length) [block, offset] = [createHash('sha512').update(block).digest(), 0];
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  };
  const between = (least: number, most: number): number =>
    least + Math.floor(next() * (most - least + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: (items) => items[between(0, items.length - 1)],
  };
}
