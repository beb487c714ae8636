import { notA } from '#config/suggest.ts';
import { makeKey } from '#server/partners/index.ts';
import {
  ApiProblem,
  isScope,
  scopes,
  shape,
  type Api,
  type Database,
} from '#server/platform/index.ts';

export function keyRoutes(sandbox: Api, db: Database): void {
  sandbox.post(
    '/keys',
    { schema: { body: shape('NewSandboxKey'), response: { 200: shape('SandboxKey') } } },
    async ({ visit, body }) => {
      const unknown = body.scopes.find((name) => !isScope(name));
      if (unknown !== undefined) {
        throw new ApiProblem(403, 'unknown-scope', notA(unknown, 'a scope', scopes));
      }
      const { partner = 'sandbox', wholeBrand = !body.partner, perHour } = body;
      const wanted = { partner, wholeBrand, perHour, scopes: body.scopes.filter(isScope) };
      return { key: await makeKey(db, visit, wanted) };
    },
  );
}
