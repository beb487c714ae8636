import { createLoqateFinder } from '#providers/addresses/loqate.ts';
import { createSmtpMailer } from '#providers/mail/smtp.ts';
import { createStripeCards } from '#providers/cards/stripe.ts';
import { createGoCardlessDebits } from '#providers/direct-debit/gocardless.ts';
import { createOnfidoChecks } from '#providers/identity/onfido.ts';
import { createDvsaRegister } from '#providers/vehicles/dvsa.ts';
import type { Providers } from '#server/services.ts';

type Read = (name: string, fallback?: string) => string;

function build(read: Read): Providers {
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

/** The same adapters in both modes. Only their settings differ. */
export function createProviders(
  variables: Readonly<Record<string, string | undefined>>,
): Providers {
  return build((name, fallback = '') => variables[name] || fallback);
}

export function missingProviderSettings(
  variables: Readonly<Record<string, string | undefined>>,
): string[] {
  const missing: string[] = [];
  build((name, fallback) => {
    if (!variables[name] && !fallback) missing.push(name);
    return variables[name] || fallback || 'missing';
  });
  return missing;
}
