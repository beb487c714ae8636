import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inspect } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { callProvider } from '#providers/call-provider.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/?key=hush`;
}

test('a refusal is handed to the caller with its body', async () => {
  const url = await serve((_, response) => response.writeHead(402).end('{"error":"declined"}'));
  expect(await callProvider('Bank', url)).toEqual({
    status: 402,
    ok: false,
    body: { error: 'declined' },
  });
});

test('a redirect is not followed', async () => {
  const url = await serve((_, response) => response.writeHead(302, { location: '/next' }).end());
  expect(await callProvider('Bank', url)).toMatchObject({ status: 302, ok: false });
});

test.each<[string, RequestListener, number, string]>([
  ['silence', () => {}, 50, 'no answer in 50 ms'],
  ['a reply that stalls', (_, response) => void response.write('{'), 50, 'no answer in 50 ms'],
  ['a dropped connection', (request) => void request.socket.destroy(), 8000, 'the call failed'],
  ['a server error', (_, response) => response.writeHead(502).end(), 8000, 'it answered HTTP 502'],
  ['a rate limit', (_, response) => response.writeHead(429).end(), 8000, 'it answered HTTP 429'],
])('%s is reported without the URL', async (_, listener, timeoutMs, cause) => {
  const error = await callProvider('Bank', await serve(listener), { timeoutMs }).catch((e) => e);
  expect(error).toBeInstanceOf(ProviderUnavailable);
  expect(error.message).toContain(`Bank is unavailable: ${cause}`);
  expect(inspect(error)).not.toContain('hush');
});
