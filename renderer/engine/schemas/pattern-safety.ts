// A backtracking matcher can take hours over one short answer. This module runs on Node alone.
import { isSafePattern } from 'redos-detector';
import { onceForEach } from '#foundation/memo.ts';
import { matchLinearly } from './linear-pattern.ts';

/** `linear` runs on RE2 from now on. `unsafe` can be neither proved quick nor run on it. */
export type PatternSafety = 'quick' | 'linear' | 'unsafe';

function isProvedQuick(source: string): boolean {
  try {
    // The limit is in steps, not time, so that every machine gives the same verdict.
    return isSafePattern(source, { unicode: true, maxSteps: 1000, maxScore: 20 }).safe;
  } catch {
    return false;
  }
}

/** Throws a SyntaxError for text that is no regular expression. A proof is slow, so it is kept. */
export const securePattern = onceForEach((source: string): PatternSafety => {
  RegExp(source, 'u');
  if (isProvedQuick(source)) return 'quick';
  return matchLinearly(source) ? 'linear' : 'unsafe';
});
