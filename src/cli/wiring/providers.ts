import { createLoqateFinder } from '#providers/addresses/loqate.ts';
import { createStripeCards } from '#providers/cards/stripe.ts';
import { createHostedClaims } from '#providers/claims/hosted-claims.ts';
import { createGoCardlessDebits } from '#providers/direct-debit/gocardless.ts';
import { createOnfidoChecks } from '#providers/identity/onfido.ts';
import { createSmtpMailer } from '#providers/mail/smtp.ts';
import { createDvsaRegister } from '#providers/vehicles/dvsa.ts';
import { StartupError, type Brands, type Providers } from '#server/platform/index.ts';

type Read = (name: string, fallback?: string) => string;

function build(read: Read): Omit<Providers, 'claims'> {
  return {
    vehicles: createDvsaRegister({
      baseUrl: read('DVSA_URL', 'https://history.mot.api.gov.uk'),
      tokenUrl: read('DVSA_TOKEN_URL'),
      clientId: read('DVSA_CLIENT_ID'),
      clientSecret: read('DVSA_CLIENT_SECRET'),
      apiKey: read('DVSA_API_KEY'),
    }),
    mail: createSmtpMailer({ url: read('SMTP_URL') }),
    cards: createStripeCards({
      baseUrl: read('STRIPE_URL', 'https://api.stripe.com'),
      secretKey: read('STRIPE_SECRET_KEY'),
      webhookSecret: read('STRIPE_WEBHOOK_SECRET'),
    }),
    directDebit: createGoCardlessDebits({
      baseUrl: read('GOCARDLESS_URL', 'https://api.gocardless.com'),
      accessToken: read('GOCARDLESS_ACCESS_TOKEN'),
      webhookSecret: read('GOCARDLESS_WEBHOOK_SECRET'),
    }),
    identity: createOnfidoChecks({
      baseUrl: read('ONFIDO_URL', 'https://api.eu.onfido.com/v3.6'),
      apiToken: read('ONFIDO_API_TOKEN'),
    }),
    addresses: createLoqateFinder({
      baseUrl: read('LOQATE_URL', 'https://api.addressy.com'),
      apiKey: read('LOQATE_API_KEY'),
    }),
  };
}

function buildClaims(read: Read): Providers['claims'] {
  return createHostedClaims({
    baseUrl: read('CLAIMS_URL'),
    apiKey: read('CLAIMS_API_KEY'),
    webhookSecret: read('CLAIMS_WEBHOOK_SECRET'),
  });
}

/** The same adapters in both modes. Only their settings differ. */
export function createProviders(
  variables: Readonly<Record<string, string | undefined>>,
): Providers {
  const read: Read = (name, fallback = '') => variables[name] || fallback;
  return { ...build(read), claims: buildClaims(read) };
}

function missingFrom(
  variables: Readonly<Record<string, string | undefined>>,
  builder: (read: Read) => unknown,
): string[] {
  const missing: string[] = [];
  builder((name, fallback) => {
    if (!variables[name] && !fallback) missing.push(name);
    return variables[name] || fallback || 'missing';
  });
  return missing;
}

export function missingProviderSettings(
  variables: Readonly<Record<string, string | undefined>>,
): string[] {
  return missingFrom(variables, build);
}

/** The claims service's settings are needed only once a scheme offers online claims. */
export function confirmClaimsSettings(
  variables: Readonly<Record<string, string | undefined>>,
  brands: Brands,
): void {
  const scheme = brands.all
    .flatMap(({ products }) => [...products.values()])
    .find(({ definition }) => definition.settings.onlineClaims)?.definition;
  const missing = missingFrom(variables, buildClaims);
  if (!scheme || missing.length === 0) return;
  const reason = `${scheme.brand}'s scheme "${scheme.schemeCode}" has "onlineClaims"`;
  throw new StartupError(
    missing.map((name) => `${name} must be set in live mode, because ${reason}.`).join('\n'),
  );
}
