import { beforeEach, expect, test, vi } from 'vitest';
import { anonymousSession } from './anonymous-session.ts';

let presented: (string | undefined)[];

beforeEach(() => {
  localStorage.clear();
  presented = [];
  vi.stubGlobal('fetch', async ({ headers }: Request) => {
    presented.push(headers.get('Authorization') ?? undefined);
    return Response.json({ accessToken: `token-${presented.length}` });
  });
});

test('calls made together share one new session', async () => {
  const session = anonymousSession('2027-01-04');
  expect(session.hasSession()).toBe(false);
  expect(await Promise.all([session.token(), session.token()])).toEqual(['token-1', 'token-1']);
  expect(presented).toEqual([undefined]);
});

test('a token is reused on the same day, and refreshed on a later one', async () => {
  await anonymousSession('2027-01-04').token();
  expect(await anonymousSession('2027-01-04').token()).toBe('token-1');
  expect(await anonymousSession('2027-01-05').token()).toBe('token-2');
  expect(presented).toEqual([undefined, 'Bearer token-1']);
});

test('two tabs that start together end up with the same session', async () => {
  const tabs = [anonymousSession('2027-01-04'), anonymousSession('2027-01-04')];
  expect(await Promise.all(tabs.map((tab) => tab.token()))).toEqual(['token-1', 'token-1']);
});
