import type { FastifyInstance } from 'fastify';

export interface FormRoute {
  Params: { id: string };
  Body: URLSearchParams | undefined;
}

export function acceptFormBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, new URLSearchParams(body)),
  );
}

/** What was typed, without the spaces and hyphens that people put between digits. */
export function digitsOf(typed: string | null): string {
  return (typed ?? '').replace(/[\s-]/g, '');
}
