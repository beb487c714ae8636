import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import helmet, { type HelmetOptions } from 'helmet';
import type { Services } from '../services.ts';

/** Helmet would work out the same headers again for every reply. */
function headersFrom(options: HelmetOptions): [string, string][] {
  const request = new IncomingMessage(new Socket());
  const reply = new ServerResponse(request);
  helmet(options)(request, reply, () => undefined);
  reply.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
  return Object.entries(reply.getHeaders()).map(([name, value]) => [name, String(value)]);
}

/** No inline script and no eval. Styles may be inline, because Emotion writes them. */
export function addSecurityHeaders(app: FastifyInstance, { brands, mode, signIn }: Services): void {
  const contentOrigins = brands.all
    .map(({ settings }) => settings.contentBaseUrl)
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url).origin);
  const issuerOrigins = brands.all.flatMap((brand) => signIn(brand).outside?.origins ?? []);
  const postingTo = (formAction: string): [string, string][] =>
    headersFrom({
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
  app.addHook('onRequest', ({ url }, { raw }, done) => {
    const headers = url.startsWith('/sandbox/') ? simulators : usual;
    for (const [name, value] of headers) raw.setHeader(name, value);
    done();
  });
}
