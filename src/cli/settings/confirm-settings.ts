import type { Configuration } from '#config/configuration.ts';
import { serveBrands, StartupError } from '#server/platform/index.ts';
import { confirmClaimsSettings } from '../wiring/providers.ts';
import { readIssuers } from './issuers.ts';
import { originProblems } from './live-settings.ts';
import { modeOf, readSettings, type Settings, type Variables } from './settings.ts';

/** Reads the settings and holds them against the brands, naming every problem at once. */
export function confirmSettings(variables: Variables, configuration?: Configuration): Settings {
  const problems: string[] = [];
  function attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      problems.push(error.message);
      return undefined;
    }
  }

  const mode = modeOf(variables);
  const settings = attempt(() => readSettings(variables));
  if (configuration) {
    const brands =
      attempt(() => serveBrands(configuration, variables.COVERFORM_BRAND)) ??
      serveBrands(configuration);
    attempt(() => readIssuers({ variables, mode }, brands));
    if (mode === 'live') {
      attempt(() => confirmClaimsSettings(variables, brands));
      problems.push(...originProblems(brands));
    }
  }
  if (!settings || problems.length > 0) throw new StartupError(problems.join('\n'));
  return settings;
}
