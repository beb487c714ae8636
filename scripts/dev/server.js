// The real server, freshly bundled, with Vite serving the app's modules on the same port.
import { createServer as createHttpServer } from 'node:http';
import { build, createServer } from 'vite';

const base = '/@dev/';
const builtFiles = /<(script|link)\b[^>]*"\/assets\/[^>]*>(<\/script>)?/g;
const entry = '<script type="module" src="/app/main.tsx"></script>';

// Without main.js there is nobody to stop this process.
process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));

const socket = {
  server: createHttpServer(),
  clientPort: Number(process.argv[2]),
  host: '127.0.0.1',
};
const vite = await createServer({
  base,
  appType: 'custom',
  clearScreen: false,
  server: { middlewareMode: true, ws: socket },
});

function serveSource(app) {
  // A page reloads as soon as this answers, so it waits for the server.
  app.addHook('onReady', async () => void socket.server.listen(socket.clientPort, socket.host));
  app.addHook('onRequest', ({ url, raw }, reply, done) =>
    url.startsWith(base) ? vite.middlewares(raw, reply.raw, done) : done(),
  );
  app.addHook('onSend', async ({ url }, reply, page) => {
    if (typeof page !== 'string' || !page.includes('<div id="root">')) return page;
    // Hot reloading needs an inline script and a socket, both of which the policy forbids.
    reply.raw.removeHeader('content-security-policy');
    const shell = await vite.transformIndexHtml(url, `<head>${entry}</head>`);
    return page.replace(builtFiles, '').replace('</head>', () => shell.replace('<head>', ''));
  });
}

try {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: 'src/cli/commands/serve.ts', outDir: 'dist/dev', sourcemap: true },
  });
  const { serve } = await import(new URL('../../dist/dev/serve.js', import.meta.url).href);
  await serve(serveSource);
  process.exit(0);
} catch (error) {
  console.error(error.name === 'StartupError' ? error.message : error);
  process.exit(1);
}
