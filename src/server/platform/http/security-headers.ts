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
  const postingTo = (formAction: string) =>
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          scriptSrc: ["'self'"],
          styleSrc: ["'self'", "'unsafe-inline'"],
          imgSrc: ["'self'", 'data:'],
          connectSrc: ["'self'", ...contentOrigins, ...issuerOrigins],
          frameSrc: ["'self'", ...contentOrigins],
          formAction: [formAction],
          frameAncestors: ["'self'"],
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
        },
      },
    });
  const usual = postingTo("'self'");
  // A simulator's page sends the browser on to a brand, under any of its names.
  const simulators = mode === 'sandbox' ? postingTo('*') : usual;
  app.addHook('onRequest', (request, { raw }, done) => {
    raw.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
    (request.url.startsWith('/sandbox/') ? simulators : usual)(request.raw, raw, () => done());
  });
}
