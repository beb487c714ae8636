import { dvsaTokenPath } from '#sandbox/vehicles/simulator.ts';

/** Settings that live mode accepts. Every outside address is a sandbox's simulator, or a closed port. */
export function liveSettings(sandboxUrl = 'http://127.0.0.1:1') {
  const simulator = (name: string) => `${sandboxUrl}/sandbox/${name}`;
  return {
    COVERFORM_MODE: 'live',
    COVERFORM_SECRET: 'a secret for tests, and for nothing else',
    COVERFORM_DRAIN_SECONDS: '0',
    DATABASE_URL: 'postgres://127.0.0.1:1/none',
    SMTP_URL: 'smtp://127.0.0.1:1',
    DVSA_URL: simulator('dvsa'),
    DVSA_TOKEN_URL: simulator('dvsa') + dvsaTokenPath,
    DVSA_CLIENT_ID: 'sandbox',
    DVSA_CLIENT_SECRET: 'sandbox',
    DVSA_API_KEY: 'sandbox',
    LOQATE_URL: simulator('loqate'),
    LOQATE_API_KEY: 'sandbox',
    ONFIDO_URL: simulator('onfido/v3.6'),
    ONFIDO_API_TOKEN: 'sandbox',
    STRIPE_URL: simulator('stripe'),
    STRIPE_SECRET_KEY: 'sk_test_sandbox',
    STRIPE_WEBHOOK_SECRET: 'whsec_ours',
    GOCARDLESS_URL: simulator('gocardless'),
    GOCARDLESS_ACCESS_TOKEN: 'sandbox',
    GOCARDLESS_WEBHOOK_SECRET: 'ours',
    CLAIMS_URL: simulator('claims'),
    CLAIMS_API_KEY: 'sandbox',
    CLAIMS_WEBHOOK_SECRET: 'ours',
  };
}
