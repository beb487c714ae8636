import { beforeAll, expect, test } from 'vitest';
import type { Configuration } from '#config/configuration.ts';
import { loadConfiguration } from '#config/load.ts';
import { serveBrands } from '#server/platform/brands.ts';
import { confirmSettings } from '../../../src/cli/settings/confirm-settings.ts';
import { readSettings } from '../../../src/cli/settings/settings.ts';
import { warningsFor } from '../../../src/cli/settings/warnings.ts';
import { configFolder } from '../../support/config-folder.ts';
import { liveSettings } from '../../support/live-settings.ts';

let configuration: Configuration;
beforeAll(async () => {
  const folder = configFolder({
    'halden/brand.json': (brand) => (brand.origin = 'http://halden.example'),
  });
  configuration = (await loadConfiguration(folder)).configuration!;
});

test('every problem is named at once, and no secret is repeated', () => {
  const variables = {
    ...liveSettings(),
    PORT: 'eighty',
    DATABASE_URL: 'mysql://ann:hush@127.0.0.1/db',
    COVERFORM_SECRET: 'hush',
    COVERFORM_RATES: 'session=5',
    COVERFORM_BRAND: 'haldon',
    STRIPE_URL: 'http://stripe.example',
    STRIPE_WEBHOOK_SECRET: 'whsec_sandbox',
    LOQATE_API_KEY: '',
    OIDC_ISSUER: 'https://id.example',
    OIDC_AUDIENCE: 'api',
  };
  let message = '';
  try {
    confirmSettings(variables, configuration);
  } catch (error) {
    message = (error as Error).message;
  }
  for (const problem of [
    'PORT is "eighty"',
    'DATABASE_URL must start with postgres://',
    'COVERFORM_SECRET must be 32 or more',
    'COVERFORM_RATES has "session=5"',
    'COVERFORM_BRAND is "haldon"',
    'STRIPE_URL must be an https address',
    "STRIPE_WEBHOOK_SECRET is the sandbox's",
    'LOQATE_API_KEY must be set',
    'OIDC_CLIENT_ID must be set',
    '"origin" in halden/brand.json must be an https address',
  ]) {
    expect(message).toContain(problem);
  }
  expect(message).not.toContain('hush');
});

test('live mode has no secret of its own', () => {
  expect(() => readSettings({ ...liveSettings(), COVERFORM_SECRET: '' })).toThrow(
    /^COVERFORM_SECRET must be set in live mode\.$/,
  );
});

test.each([
  ['127.0.0.1', false],
  ['localhost', false],
  ['::1', false],
  ['0.0.0.0', true],
  ['::', true],
  ['192.168.1.20', true],
])('a sandbox on %s warns: %s', (HOST, warns) => {
  const warnings = warningsFor(readSettings({ HOST }), serveBrands(configuration));
  expect(warnings).toEqual(warns ? [expect.stringContaining('sign in as any user')] : []);
});
