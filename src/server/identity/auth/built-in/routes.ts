import type { FastifyInstance, FastifyRequest } from 'fastify';
import type Provider from 'oidc-provider';
import { notFound, type Services, type Visit } from '#server/platform/index.ts';
import { codeRoutes } from './code-routes.ts';
import { createProvider } from './provider.ts';
import { providerPath } from './tokens.ts';

// A sandbox answers to any host name, and each needs a provider of its own.
const maxProviders = 50;

/** The built-in OpenID provider, for each brand that has no outside issuer. */
export async function builtInProviderRoutes(
  app: FastifyInstance,
  services: Services,
): Promise<void> {
  const providers = new Map<string, Provider>();
  const visits = new WeakMap<object, Visit>();

  function providerFor({ visit, raw }: FastifyRequest): Provider {
    // The provider builds addresses and secure cookies from these, so they are ours to set.
    const { protocol, host } = new URL(visit.origin);
    raw.headers['x-forwarded-proto'] = protocol.slice(0, -1);
    raw.headers['x-forwarded-host'] = host;
    visits.set(raw, visit);

    const key = `${visit.brand.id} ${visit.origin}`;
    const known = providers.get(key);
    if (known) return known;
    if (providers.size >= maxProviders) providers.clear();
    const provider = createProvider(services, visit, (request) => visits.get(request));
    provider.on('server_error', (_ctx, err) => app.log.error({ err }, 'A sign-in failed'));
    providers.set(key, provider);
    return provider;
  }

  app.addHook('onRequest', async ({ visit }) => {
    if (services.signIn(visit.brand).outside) throw notFound('route');
  });

  await app.register(async (pages) => codeRoutes(pages, services, providerFor));

  await app.register(async (protocol) => {
    // The provider reads the body itself.
    protocol.removeAllContentTypeParsers();
    protocol.addContentTypeParser('*', (_request, _body, done) => done(null));
    protocol.all('/*', async (request, reply) => {
      const handle = providerFor(request).callback();
      const { url } = request;
      Object.assign(request.raw, { originalUrl: url, url: url.slice(providerPath.length) });
      reply.hijack();
      await handle(request.raw, reply.raw);
    });
  });
}
