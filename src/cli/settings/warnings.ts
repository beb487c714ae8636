import { isLoopback, type Brands } from '#server/platform/index.ts';
import type { Settings } from './settings.ts';

const rule = '!'.repeat(80);

const openSandbox = (host: string): string => `${rule}
WARNING: this sandbox is listening on ${host}, beyond loopback.
Anyone who reaches it can sign in as any user or admin, read all mail and move
the clock. Put no real data in it. Use HOST=127.0.0.1 or COVERFORM_MODE=live.
${rule}`;

/** What is allowed, but seldom meant. */
export function warningsFor({ mode, host, trustedProxies }: Settings, brands: Brands): string[] {
  if (mode === 'sandbox') return isLoopback(host) ? [] : [openSandbox(host)];
  const local = brands.all.filter(({ settings }) => isLoopback(new URL(settings.origin).hostname));
  return [
    trustedProxies.length === 0 &&
      'WARNING: COVERFORM_PROXIES is not set, so all customers behind a load balancer share one rate limit.',
    ...local.map(
      ({ id, settings }) => `WARNING: ${id}'s links lead to ${settings.origin}. Set its "origin".`,
    ),
  ].filter((warning) => warning !== false);
}
