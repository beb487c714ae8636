import { randomInt } from 'node:crypto';

// No vowels, so that it spells nothing, and nothing that is mistaken for another when read out.
const alphabet = '23456789BCDFGHJKMNPQRTVWXY';

function block(): string {
  return Array.from({ length: 4 }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

/** A reference for a customer to quote, such as 7K4M-9XW2. */
export function newReference(): string {
  return `${block()}-${block()}`;
}
