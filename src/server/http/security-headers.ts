import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { Services } from '../services.ts';

/** No inline script and no eval. Styles may be inline, because Emotion writes them. */
export function addSecurityHeaders(app: FastifyInstance, { brands, mode, signIn }: Services): void {
  const contentOrigins = brands.all
    .map(({ settings }) => settings.contentBaseUrl)
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url).origin);
  const issuerOrigins = brands.all.flatMap((brand) => signIn(brand).outside?.origins ?? []);
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        connectSrc: ["'self'", ...contentOrigins, ...issuerOrigins],
        frameSrc: ["'self'", ...contentOrigins],
        // A simulator's page sends the browser on to a brand, under any of its names.
        formAction: [
          ({ url }) => (mode === 'sandbox' && url?.startsWith('/sandbox/') ? '*' : "'self'"),
        ],
        frameAncestors: ["'self'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
      },
    },
  });
  // Fastify's plugin for it would read these options again for every request.
  app.addHook('onRequest', (request, reply, done) => {
    reply.raw.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
    setHeaders(request.raw, reply.raw, () => done());
  });
}
