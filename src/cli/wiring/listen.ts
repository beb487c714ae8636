import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '#server/platform/index.ts';

export interface Listener {
  /** An address at which this machine reaches the server. */
  url: string;
  handOver(handler: RequestListener): void;
  /** Waits for the requests now in hand, while still taking others. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

const timeouts = {
  headersTimeout: 20_000,
  requestTimeout: 120_000,
  connectionsCheckingInterval: 5000,
  // Longer than a load balancer's usual minute, so that it never reuses a connection as we close it.
  keepAliveTimeout: 75_000,
};

/** For all of stopping. It outlasts two calls to an outside service. */
const patienceMs = 20_000;

/** The port is taken first, because the sandbox's adapters must be told it. */
export async function listen(host: string, port: number): Promise<Listener> {
  let handler: RequestListener = (_request, response) => response.writeHead(503).end();
  let impatience: Promise<void> | undefined;
  const inHand = new Set<ServerResponse>();
  const server = createServer(timeouts, (request, response) => {
    // Answered here, so that it depends on nothing but the process.
    if (request.url === '/livez') return void response.end('ok');
    if (impatience) response.setHeader('connection', 'close');
    inHand.add(response.on('close', () => inHand.delete(response)));
    handler(request, response);
  }).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(`Cannot listen on ${host}:${port} (${cause}). Set HOST or PORT.`);
  });

  async function drain(): Promise<void> {
    impatience ??= sleep(patienceMs, undefined, { ref: false });
    const answered = Promise.allSettled([...inHand].map((response) => once(response, 'close')));
    await Promise.race([answered, impatience]);
  }

  const address = server.address();
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  const hostname = reachable.includes(':') ? `[${reachable}]` : reachable;
  return {
    url: `http://${hostname}:${typeof address === 'object' ? address?.port : port}`,
    handOver: (next) => void (handler = next),
    drain,
    async close() {
      const closed = once(server.close(), 'close');
      await drain();
      server.closeAllConnections();
      await closed;
    },
  };
}
