import { createTransport } from 'nodemailer';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { textAt } from '../read-reply.ts';
import { MailRefused, type Mailer } from './mailer.ts';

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

/** A refusal of our password or our sender is no fault of this mail, which can go once that is mended. */
function isForGood(error: unknown): boolean {
  const isOfThisMail = ['RCPT TO', 'DATA'].includes(textAt(error, 'command') ?? '');
  return isOfThisMail && /^5[^3]\d$/.test(textAt(error, 'responseCode') ?? '');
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
        if (isForGood(error))
          throw new MailRefused(`The mail server refused: ${describeFailure(error)}`);
        throw new ProviderUnavailable('The mail server', describeFailure(error));
      }
    },
  };
}
