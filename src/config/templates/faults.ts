import { LiquidError, type Token } from 'liquidjs';
import type { WordingDraft } from '../draft.ts';
import { errorAt, type Finding } from '../findings.ts';
import type { Position } from '../source/positions.ts';

export function tokenPosition(file: string, token: Token): Position {
  const [line = 1, column = 1] = token.getPosition();
  return { file, line, column };
}

/** What Liquid threw while it worked on `path`, placed in that file or in the part at fault. */
export function templateFault(error: unknown, path: string, words: WordingDraft): Finding {
  if (!LiquidError.is(error)) throw error;
  // Not every token knows its file, but each holds that file's text.
  const paths = [path, ...Object.keys(words.content)];
  const atFault = paths.find((each) => words.content[each] === error.token.input) ?? path;
  const file = words.contentFiles.get(atFault) ?? atFault;
  const cause = error.message.replace(/(, file:.*)?, line:\d+, col:\d+$/s, '');
  const message = `This template cannot be used: ${cause}.`;
  return errorAt(tokenPosition(file, error.token), 'invalid-template', message);
}
