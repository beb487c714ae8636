import { distance } from 'fastest-levenshtein';
import { columnKey } from '#foundation/column-key.ts';

/** The known name that this is most likely a slip for, if any is close. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  // Swapping two letters counts as two edits.
  let limit = name.length < 4 ? 1 : Math.max(2, Math.floor(name.length / 3));
  for (const candidate of known) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (candidate !== name && edits <= limit) [best, limit] = [candidate, edits - 1];
  }
  return best;
}

export function quoted(names: readonly unknown[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat('en-GB', { type }).format(names.map((name) => JSON.stringify(name)));
}

const mostListed = 8;

/** Such as: "emial" is not an input. Did you mean "email"? */
export function notA(name: string, what: string, known: Iterable<string>): string {
  const names = [...new Set(known)];
  const guess = nearest(name, names);
  const fault = `${JSON.stringify(name)} is not ${what}.`;
  if (guess !== undefined) return `${fault} Did you mean "${guess}"?`;
  const isShort = names.length > 0 && names.length <= mostListed;
  return isShort ? `${fault} Use ${quoted(names, 'disjunction')}.` : fault;
}

/** Whether a word is another with one letter wrong, missing, added or swapped, or its spacing changed. */
export function isSlip(written: string, word: string): boolean {
  const [a, b] = [columnKey(written), columnKey(word)];
  // "Band A" and "Band B", or "Class1" and "Class2", are steps of one scale.
  const steps = (text: string): string =>
    text.match(/\d+|(?<![A-Z])[A-Z](?![A-Za-z])/g)?.join() ?? '';
  if (b.replace(/\P{L}/gu, '').length < 4) return false;
  if (a === b) return true;
  if (steps(written) !== steps(word)) return false;
  const at = a.split('').findIndex((letter, place) => letter !== b[place]);
  return (
    distance(a, b) === 1 || a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b
  );
}
