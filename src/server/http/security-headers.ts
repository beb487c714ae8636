import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';

/** No inline script and no eval. Styles may be inline, because Emotion writes them. */
export async function addSecurityHeaders(
  app: FastifyInstance,
  { brands, mode, signIn }: Services,
): Promise<void> {
  const contentOrigins = brands.all
    .map(({ settings }) => settings.contentBaseUrl)
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url).origin);
  const issuerOrigins = brands.all.flatMap((brand) => signIn(brand).outside?.origins ?? []);
  await app.register(helmet, {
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
  app.addHook('onRequest', async (_request, reply) => {
    reply.raw.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
  });
}
