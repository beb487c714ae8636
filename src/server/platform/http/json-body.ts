import type { FastifyInstance } from 'fastify';
import { ApiProblem } from './problem.ts';

export const maxBodyBytes = 1_000_000;
const maxDepth = 32;

/** One pass over the text, before anything recurses into it. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= maxDepth; at += 1) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth += 1;
    else if (character === '}' || character === ']') depth -= 1;
  }
  return depth > maxDepth;
}

export function acceptJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => {
      // Many clients name the type on every call, with a body or without.
      if (text === '') return done(null, undefined);
      if (!isTooDeep(text)) return parse(request, text, done);
      done(new ApiProblem(400, 'body-too-deep', `The body is nested more than ${maxDepth} deep.`));
    },
  );
}
