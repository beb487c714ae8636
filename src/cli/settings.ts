import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { packagePath } from '#config/package-root.ts';
import type { Mode } from '#server/services.ts';
import { StartupError } from '#server/startup-error.ts';
import { missingProviderSettings } from './providers.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

export interface Settings {
  mode: Mode;
  host: string;
  port: number;
  databaseUrl?: string;
  dataFolder: string;
  configFolder: string;
  fallbackBrand?: string;
  logLevel: string;
  /** Off for a process that leaves billing and renewal to the others. */
  meetsDeadlines: boolean;
  /** Addresses and ranges whose X-Forwarded headers are believed. */
  trustedProxies: string[];
  /** Where the providers' own settings are read from. */
  variables: Variables;
}

const logLevels = ['silent', 'error', 'warn', 'info', 'debug'];

function isAddressOrRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

export function configFolderOf({ COVERFORM_CONFIG }: Variables): string {
  return COVERFORM_CONFIG ? resolve(COVERFORM_CONFIG) : packagePath('product-config');
}

/** Reads the environment, and names every problem with it at once. */
export function readSettings(variables: Variables): Settings {
  const mode = variables.COVERFORM_MODE || 'sandbox';
  const port = variables.PORT || '3000';
  const logLevel = variables.LOG_LEVEL || (mode === 'live' ? 'info' : 'warn');
  const deadlines = variables.COVERFORM_DEADLINES || 'on';
  const databaseUrl = variables.DATABASE_URL || undefined;
  const needed = [...(databaseUrl ? [] : ['DATABASE_URL']), ...missingProviderSettings(variables)];
  const trustedProxies = variables.COVERFORM_PROXIES?.split(/[\s,]+/).filter(Boolean) ?? [];
  const problems = [
    ...trustedProxies
      .filter((proxy) => !isAddressOrRange(proxy))
      .map(
        (proxy) => `COVERFORM_PROXIES has "${proxy}": use addresses or ranges, such as 10.0.0.0/8.`,
      ),
    !['sandbox', 'live'].includes(mode) && `COVERFORM_MODE is "${mode}": use sandbox or live.`,
    !(/^\d+$/.test(port) && Number(port) < 65_536) && `PORT is "${port}": use 0 to 65535.`,
    !['on', 'off'].includes(deadlines) && `COVERFORM_DEADLINES is "${deadlines}": use on or off.`,
    !logLevels.includes(logLevel) && `LOG_LEVEL is "${logLevel}": use ${logLevels.join(', ')}.`,
    mode === 'live' &&
      !/^(smtps?:\/\/.+)?$/.test(variables.SMTP_URL ?? '') &&
      'SMTP_URL must start with smtp:// or smtps://.',
    ...(mode === 'live' ? needed.map((name) => `${name} must be set in live mode.`) : []),
  ].filter(Boolean);
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return {
    mode: mode === 'live' ? 'live' : 'sandbox',
    host: variables.HOST || '127.0.0.1',
    port: Number(port),
    databaseUrl,
    dataFolder: resolve(variables.COVERFORM_DATA || '.data'),
    configFolder: configFolderOf(variables),
    fallbackBrand: variables.COVERFORM_BRAND || undefined,
    logLevel,
    meetsDeadlines: deadlines === 'on',
    trustedProxies,
    variables,
  };
}
