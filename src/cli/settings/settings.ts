import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { packagePath } from '#config/package-root.ts';
import {
  defaultRates,
  isAddressOrRange,
  StartupError,
  type Mode,
  type Rates,
  type Secrets,
} from '#server/platform/index.ts';
import { liveProblems } from './live-settings.ts';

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
  rates: Rates;
  /** What the keys in the database are encrypted with. */
  secrets: Secrets;
  metricsToken?: string;
  /** How long to go on serving once told to stop, so that a load balancer can notice. */
  drainSeconds: number;
  /** Where the providers' own settings are read from. */
  variables: Variables;
}

const logLevels = ['silent', 'error', 'warn', 'info', 'debug'];

/** Where the user's brands are, or are to go. It is never inside an installed package. */
export function ownFolderOf({ COVERFORM_CONFIG }: Variables): string {
  return resolve(COVERFORM_CONFIG || 'product-config');
}

/** Somebody with no brands of their own gets those that ship. */
export function configFolderOf(variables: Variables): string {
  const own = ownFolderOf(variables);
  return variables.COVERFORM_CONFIG || existsSync(own) ? own : packagePath('product-config');
}

export const modeOf = ({ COVERFORM_MODE }: Variables): Mode =>
  COVERFORM_MODE === 'live' ? 'live' : 'sandbox';

/** The sandbox has nothing to hide: it gives anyone a token. */
function secretsOf(variables: Variables): Secrets {
  const { COVERFORM_SECRET: current = '', COVERFORM_PREVIOUS_SECRET: previous } = variables;
  return modeOf(variables) === 'live' ? { current, previous } : { current: 'sandbox' };
}

/** Reads `sessions=2000,addresses=500` over the defaults. */
function readRates(text = ''): { rates: Rates; problems: string[] } {
  const rates = { ...defaultRates };
  const problems: string[] = [];
  for (const entry of text.split(/[\s,]+/).filter(Boolean)) {
    const [, name = '', perHour] = /^(\w+)=([1-9]\d{0,8})$/.exec(entry) ?? [];
    if (Object.hasOwn(rates, name)) {
      Object.assign(rates, { [name]: Number(perHour) });
    } else {
      const names = Object.keys(rates).join(', ');
      problems.push(`COVERFORM_RATES has "${entry}": use NAME=NUMBER, with a name from ${names}.`);
    }
  }
  return { rates, problems };
}

/** Reads the environment, and names every problem with it at once. */
export function readSettings(variables: Variables): Settings {
  const mode = variables.COVERFORM_MODE || 'sandbox';
  const port = variables.PORT || '3000';
  const logLevel = variables.LOG_LEVEL || (mode === 'live' ? 'info' : 'warn');
  const deadlines = variables.COVERFORM_DEADLINES || 'on';
  const databaseUrl = variables.DATABASE_URL || undefined;
  const drain = variables.COVERFORM_DRAIN_SECONDS || (mode === 'live' ? '5' : '0');
  const { rates, problems: rateProblems } = readRates(variables.COVERFORM_RATES);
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
    !/^\d{1,3}$/.test(drain) && `COVERFORM_DRAIN_SECONDS is "${drain}": use 0 to 999.`,
    databaseUrl &&
      !/^(postgres(ql)?:\/\/|socket:|\/)/.test(databaseUrl) &&
      'DATABASE_URL must start with postgres://.',
    ...rateProblems,
    ...(mode === 'live' ? liveProblems(variables) : []),
  ].filter(Boolean);
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return {
    mode: modeOf(variables),
    host: variables.HOST || '127.0.0.1',
    port: Number(port),
    databaseUrl,
    dataFolder: resolve(variables.COVERFORM_DATA || '.data'),
    configFolder: configFolderOf(variables),
    fallbackBrand: variables.COVERFORM_BRAND || undefined,
    logLevel,
    meetsDeadlines: deadlines === 'on',
    trustedProxies,
    rates,
    secrets: secretsOf(variables),
    metricsToken: variables.COVERFORM_METRICS_TOKEN || undefined,
    drainSeconds: Number(drain),
    variables,
  };
}
