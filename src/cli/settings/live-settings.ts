// What live mode asks of its settings. A message never repeats a value, which may be a secret.
import { isLoopback, type Brands } from '#server/platform/index.ts';
import { missingProviderSettings } from '../wiring/providers.ts';
import type { Variables } from './settings.ts';

const shortestSecret = 32;

const providerAddresses = /^(DVSA|DVSA_TOKEN|STRIPE|GOCARDLESS|ONFIDO|LOQATE|CLAIMS)_URL$/;

function isPrivateChannel(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

function faultIn(name: string, value: string): string | false {
  if (providerAddresses.test(name)) return !isPrivateChannel(value) && 'must be an https address';
  if (name === 'SMTP_URL') {
    const isUsable = /^smtps?:\/\/./.test(value) && URL.canParse(value);
    return !isUsable && 'must start with smtp:// or smtps://, and name a host';
  }
  if (name === 'COVERFORM_SECRET' || name === 'COVERFORM_METRICS_TOKEN') {
    const isWeak = value.length < shortestSecret || new Set(value).size < 8;
    return (
      isWeak && `must be ${shortestSecret} or more random characters: try openssl rand -hex 32`
    );
  }
  const isPublished = name.endsWith('_WEBHOOK_SECRET') && /^(whsec_)?sandbox$/.test(value);
  return isPublished && "is the sandbox's, with which anyone could sign a webhook";
}

export function liveProblems(variables: Variables): string[] {
  const missing = [
    ...['DATABASE_URL', 'COVERFORM_SECRET'].filter((name) => !variables[name]),
    ...missingProviderSettings(variables),
  ];
  return [
    ...missing.map((name) => `${name} must be set in live mode.`),
    ...Object.entries(variables).flatMap(([name, value]) => {
      const fault = value && faultIn(name, value);
      return fault ? [`${name} ${fault}.`] : [];
    }),
  ];
}

export function originProblems({ all }: Brands): string[] {
  return all
    .filter(({ settings }) => !isPrivateChannel(settings.origin))
    .map(({ id }) => `"origin" in ${id}/brand.json must be an https address in live mode.`);
}
