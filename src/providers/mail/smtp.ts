import { createTransport } from 'nodemailer';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import type { Mailer } from './mailer.ts';

export interface SmtpSettings {
  /** smtp://user:password@host:587, or smtps:// for TLS from the start. */
  url: string;
  timeoutMs?: number;
}

/** A server's own words may repeat the address, so only its codes are passed on. */
function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return 'no reason was given';
  const code = 'code' in error ? String(error.code) : error.name;
  return 'responseCode' in error ? `${code} ${String(error.responseCode)}` : code;
}

/** Without this, a server that offers no STARTTLS is sent the password in the clear. */
const hasPassword = (url: string): boolean => URL.canParse(url) && new URL(url).password !== '';

export function createSmtpMailer({ url, timeoutMs = 10_000 }: SmtpSettings): Mailer {
  const options = {
    url,
    requireTLS: hasPassword(url),
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  };
  return {
    async send({ to, ...mail }) {
      try {
        // As an object, the address is never read as a list.
        await createTransport(options).sendMail({ ...mail, to: { name: '', address: to } });
      } catch (error) {
        throw new ProviderUnavailable('The mail server', describeFailure(error));
      }
    },
  };
}
