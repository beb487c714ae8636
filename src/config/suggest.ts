import { distance } from 'fastest-levenshtein';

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
