// Every regular expression that configuration supplies is run through here.
import { kept } from '#foundation/memo.ts';

export interface Pattern {
  test(text: string): boolean;
  /** The whole match, and then each group. */
  exec(text: string): (string | undefined)[] | null;
}

const patterns = new Map<string, Pattern>();

export function patternOf(source: string): Pattern {
  return kept(patterns, source, () => new RegExp(source, 'u'));
}

export function replacePattern(source: string, pattern: Pattern): void {
  patterns.set(source, pattern);
}
