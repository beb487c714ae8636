// A connection that sends some writes more than once, as a browser does when a reply is lost.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { apiClient, type ApiClient, type Reply } from '../api-client.ts';
import type { Chance } from '../chance.ts';
import type { World } from './world.ts';

interface Sender {
  token?: string;
  onBehalfOf?: string;
  /** Takes a repeat that is to be sent after other things have happened. */
  putOff: (repeat: () => Promise<boolean>) => void;
}

const gist = ({ status, body }: Reply) => ({ status, body });

export function repeating(world: World, chance: Chance, sender: Sender): ApiClient {
  const { token, onBehalfOf, putOff } = sender;
  const clientWith = (headers = {}) =>
    apiClient(world.server.url, token, {
      ...headers,
      ...(onBehalfOf && { 'x-on-behalf-of': onBehalfOf }),
    });
  const write = (method: 'post' | 'put' | 'patch') => async (path: string, body?: unknown) => {
    const keyed = clientWith({ 'idempotency-key': randomUUID() });
    const send = () => keyed[method](path, body);
    const when = chance.pick(['never', 'never', 'never', 'atOnce', 'later']);
    const [first, second] = await Promise.all(when === 'atOnce' ? [send(), send()] : [send()]);
    const expectSame = (again: Reply) => expect(gist(again), `${path} again`).toEqual(gist(first));
    if (second) {
      expectSame(second);
      world.seen.add('repeatAtOnce');
    }
    if (when === 'later')
      putOff(() =>
        send()
          .then(expectSame)
          .then(() => true),
      );
    return first;
  };
  return { ...clientWith(), post: write('post'), put: write('put'), patch: write('patch') };
}
