import { afterAll, beforeAll, expect, test } from 'vitest';
import { feedback } from '#server/policies/feedback/tables.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const path = '/api/insights/feedback';

test('feedback is kept with its brand, and its comment trimmed', async () => {
  const visitor = await server.visitor();
  const given = { type: 'bind', rating: 10, tags: { proposalCode: 'abc' } };
  expect((await visitor.post(path, { ...given, comment: ' Quick.\n' })).status).toBe(204);
  expect(await server.db.select().from(feedback)).toMatchObject([
    { ...given, comment: 'Quick.', brand: 'halden' },
  ]);
});

test.each([
  [{ type: 'bind' }, 'rating'],
  [{ type: 'bind', rating: 0 }, 'rating'],
  [{ type: 'bind', rating: 11 }, 'rating'],
  [{ type: 'bind', rating: 7.5 }, 'rating'],
  [{ type: 'quote', rating: 7 }, 'type'],
])('%j is refused for its %s', async (given, culprit) => {
  const { body } = await (await server.visitor()).post(path, given);
  expect(body.errors).toMatchObject([{ path: culprit }]);
});

test('feedback needs a session', async () => {
  expect((await server.anyone.post(path, { type: 'mta', rating: 5 })).status).toBe(401);
});
