import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { StartupError } from '#server/startup-error.ts';

export interface Listener {
  /** An address at which this machine reaches the server. */
  url: string;
  handOver(handler: RequestListener): void;
  close(): Promise<void>;
}

/** The port is taken first, because the sandbox's adapters must be told it. */
export async function listen(host: string, port: number): Promise<Listener> {
  let handler: RequestListener = (_request, response) => response.writeHead(503).end();
  const server = createServer((request, response) => handler(request, response)).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(`Cannot listen on ${host}:${port} (${cause}). Set HOST or PORT.`);
  });
  const address = server.address();
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  const hostname = reachable.includes(':') ? `[${reachable}]` : reachable;
  return {
    url: `http://${hostname}:${typeof address === 'object' ? address?.port : port}`,
    handOver: (next) => void (handler = next),
    async close() {
      // Requests in hand get a moment to finish.
      const impatience = setTimeout(() => server.closeAllConnections(), 2000);
      await once(server.close(), 'close');
      clearTimeout(impatience);
    },
  };
}
