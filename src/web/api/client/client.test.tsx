import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createApi } from './client.ts';

const tokens = { hasSession: () => true, token: async () => 'token', signOut: () => {} };
const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const status = (code: number) => async () => Response.json({ code: 'x' }, { status: code });
const hangs = (signal: AbortSignal) =>
  new Promise((_, reject) => signal.addEventListener('abort', reject));

let keys: string[];
beforeEach(() => sessionStorage.clear());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function serve(...replies) {
  keys = [];
  vi.stubGlobal('fetch', ({ headers }, { signal }) => {
    keys.push(headers.get('Idempotency-Key'));
    return (replies.shift() ?? status(200))(signal);
  });
}

/** On a client of its own, as after a reload. */
const write = (email: string, offerRetry?) =>
  createApi(tokens, { onSignedOut: () => {}, offerRetry })
    .post('/api/policyholder/email', { body: { email } })
    .catch((error) => error);

/** Each key as the position at which it was first sent. */
const pattern = () => keys.map((key) => keys.indexOf(key));

test('a write keeps its key until it is answered', async () => {
  serve(lost, status(502), status(422));
  for (let count = 0; count < 5; count += 1) await write('a');
  expect(keys[0]).toMatch(/^[0-9a-f]{32}$/);
  expect(pattern()).toEqual([0, 0, 0, 3, 4]);
});

test('a write that another has followed is a new one when it is made again', async () => {
  serve(lost);
  for (const body of ['a', 'b', 'a']) await write(body);
  expect(pattern()).toEqual([0, 1, 2]);
});

test('a reply that breaks off is a lost one', async () => {
  const broken = new ReadableStream({ start: (stream) => stream.error(new Error('reset')) });
  serve(async () => new Response(broken, { headers: { 'Content-Type': 'application/json' } }));
  expect(await write('a')).toMatchObject({ type: 'NETWORK' });
});

test('a write that hangs is given up after 30 seconds, and its retry has the same key', async () => {
  vi.useFakeTimers();
  serve(hangs);
  const offerRetry = vi.fn(async () => true);
  const written = write('a', offerRetry);
  await vi.advanceTimersByTimeAsync(29_999);
  expect(offerRetry).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(offerRetry).toHaveBeenCalledWith(expect.objectContaining({ type: 'TIMEOUT' }));
  vi.useRealTimers();
  expect(await written).toEqual({ code: 'x' });
  expect(pattern()).toEqual([0, 0]);
});

test('parameters are escaped, and an undefined one is left out', async () => {
  const urls: string[] = [];
  vi.stubGlobal('fetch', async ({ url }: Request) => (urls.push(url), Response.json({})));
  const api = createApi(tokens, { onSignedOut: () => {} });
  const path = { table: 'a/b' };
  await api.get('/api/lookup/data/{table}', {
    path,
    query: { searchTerm: 'x&y', profile: undefined },
  });
  expect(urls).toEqual([`${location.origin}/api/lookup/data/a%2Fb?searchTerm=x%26y`]);
});
