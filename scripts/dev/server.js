// The real server, run from source, with Vite serving the app's modules on the same port.
import { createServer } from 'vite';

const base = '/@dev/';
const builtFiles = /<(script|link)\b[^>]*"\/assets\/[^>]*>(<\/script>)?/g;
const entry = '<script type="module" src="/app/main.tsx"></script>';

// Without main.js there is nobody to stop this process.
process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));

const vite = await createServer({
  base,
  appType: 'custom',
  clearScreen: false,
  server: { middlewareMode: true, ws: { host: '127.0.0.1' } },
});

function serveSource(app) {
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
  const { serve } = await vite.ssrLoadModule(`${process.cwd()}/src/cli/commands/serve.ts`);
  await serve(serveSource);
  process.exit(0);
} catch (error) {
  console.error(error.name === 'StartupError' ? error.message : error);
  process.exit(1);
}
