// What costs money or fills a table, and how often one client may ask for it.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { IdentifiedRequest } from '../http/access.ts';
import type { Services } from '../services.ts';
import { clientNetwork, isLoopback } from './addresses.ts';
import { countUse, type RateLimit } from './limiter.ts';

/** In an hour. They are generous, because an office or a mobile network shares one address. */
export const defaultRates = {
  sessions: 600,
  signInCodes: 60,
  registrations: 300,
  addressSearches: 1500,
  addresses: 300,
  identityChecks: 200,
  adjustments: 300,
  files: 200,
  errorReports: 300,
};

export type Rates = typeof defaultRates;

/** So that one visitor cannot use up what their neighbours share. */
const perSession: Partial<Rates> = { registrations: 100, addressSearches: 500, addresses: 100 };

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The rate that each valid request to the route counts against. */
    rate?: keyof Rates;
  }
}

function limitsFor(
  { mode, rates }: Services,
  { ip, caller }: IdentifiedRequest,
  rate: keyof Rates,
): RateLimit[] {
  // Staff share an office's address, and are known by name.
  const client = caller?.admin?.id ?? clientNetwork(ip);
  // A sandbox's own machine runs scripts and load tests, and nothing there is paid for.
  const isFree = mode === 'sandbox' && isLoopback(client);
  const own = perSession[rate];
  return [
    ...(isFree ? [] : [{ subject: [rate, 'from', client], perHour: rates[rate] }]),
    ...(own ? [{ subject: [rate, 'by', caller.ownerId], perHour: own }] : []),
  ];
}

/** Throws a 429 when the rate is used up. */
export async function countAgainst(
  services: Services,
  request: FastifyRequest,
  rate: keyof Rates,
): Promise<void> {
  const limits = limitsFor(services, request, rate);
  if (limits.length === 0) return;
  await services.db.transaction((tx) => countUse(tx, limits));
}

export function enforceRates(api: FastifyInstance, services: Services): void {
  api.addHook('preHandler', async (request) => {
    const { rate } = request.routeOptions.config;
    if (rate) await countAgainst(services, request, rate);
  });
}
