// RE2 never backtracks. It is large, so a browser loads it only for a pattern that needs it.
import { RE2JS } from 're2js';
import { replacePattern } from './pattern.ts';

/** False for a pattern that RE2 cannot run: one with a lookaround or a back-reference. */
export function matchLinearly(source: string): boolean {
  try {
    replacePattern(source, RE2JS.compile(RE2JS.translateRegExp(new RegExp(source, 'u'))));
    return true;
  } catch {
    return false;
  }
}
