// Finds rows by the starts of their words. A word's number is its place among all the words, so
// those with one prefix have a range of numbers.
import { kept } from '#foundation/memo.ts';
import { countBefore, type Names } from './prefix-list.ts';

export interface WordIndex {
  /** Every word once, in order, each followed by a space. UTF-8 takes half the room of a string. */
  letters: Uint8Array;
  /** Where each begins in `letters`, and then where they end. */
  starts: Uint32Array;
  /** Runs of rows, so that a search can stop at the first few. Each has its entries in order. */
  shelves: Uint32Array[];
}

const shelfSize = 256;
const space = 0x20;
const decoder = new TextDecoder();

/** One number for a word, and for the row of a shelf that has it. */
const entryOf = (word: number, place: number): number => word * shelfSize + (place % shelfSize);
const wordIn = (entry: number): number => Math.floor(entry / shelfSize);
const rowIn = (entry: number): number => entry % shelfSize;

export function toWordIndex({ texts, places }: Names): WordIndex {
  // Words are numbered as they are met, and again once they can be put in order.
  const met = new Map<string, number>();
  const nextNumber = (): number => met.size;
  const unsorted: number[][] = [];
  places.forEach((place, at) => {
    const shelf = (unsorted[Math.floor(place / shelfSize)] ??= []);
    for (const word of texts[at]?.split(' ') ?? []) {
      shelf.push(entryOf(kept(met, word, nextNumber), place));
    }
  });

  const words = [...met.keys()].sort();
  const letters = new TextEncoder().encode(`${words.join(' ')} `);
  const numbers = new Uint32Array(words.length);
  const starts = new Uint32Array(words.length + 1);
  words.forEach((word, number) => {
    numbers[met.get(word) ?? 0] = number;
    starts[number + 1] = letters.indexOf(space, starts[number]) + 1;
  });
  const shelves = Array.from(unsorted.keys(), (shelf) =>
    new Uint32Array(unsorted[shelf] ?? [])
      .map((entry) => entryOf(numbers[wordIn(entry)] ?? 0, entry))
      .sort()
      // A row's spellings share most of their words.
      .filter((entry, at, sorted) => at === 0 || entry !== sorted[at - 1]),
  );
  return { letters, starts, shelves };
}

/** Numbers of words, from the first up to the end. */
type Range = readonly [first: number, end: number];

function wordsStarting({ letters, starts }: WordIndex, prefix: string): Range {
  // A space sorts before every letter and digit, so the one after each word upsets no order.
  const wordAt = (at: number): string =>
    decoder.decode(letters.subarray(starts[at], starts[at + 1]));
  const numberOf = (word: string): number =>
    countBefore(starts.length - 1, (at) => wordAt(at) < word);
  return [numberOf(prefix), numberOf(`${prefix}\uffff`)];
}

function rowsInEveryRange(shelf: Uint32Array, ranges: readonly Range[]): number[] {
  const positionOf = (word: number): number =>
    countBefore(shelf.length, (at) => wordIn(shelf[at] ?? 0) < word);
  let rows: number[] | undefined;
  for (const [first, end] of ranges) {
    const from = positionOf(first);
    if (wordIn(shelf[from] ?? Infinity) >= end) return [];
    const own = Array.from(shelf.subarray(from, positionOf(end)), rowIn);
    rows = rows ? rows.filter((row) => own.includes(row)) : own;
  }
  return rows ?? [];
}

/** In order, the places of the rows that have a word starting with each word of some one phrase. */
export function* placesWithWords(index: WordIndex, phrases: readonly string[]): Generator<number> {
  const wanted = phrases
    .map((phrase) => [...new Set(phrase.split(' '))].map((word) => wordsStarting(index, word)))
    .filter((ranges) => ranges.every(([first, end]) => first < end));
  if (wanted.length === 0) return;
  for (const [number, shelf] of index.shelves.entries()) {
    const rows = wanted.flatMap((ranges) => rowsInEveryRange(shelf, ranges));
    for (const row of rows.sort((a, b) => a - b)) yield number * shelfSize + row;
  }
}
