import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer, type SMTPServerSession } from 'smtp-server';
import type { SandboxMail } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import { recordsOf, type Records } from '../records.ts';

export interface ReceivedMail extends SandboxMail {
  id: string;
  from: string;
  html: string;
  receivedAt: string;
}

export interface SmtpSimulator {
  url: string;
  close(): Promise<void>;
}

/** The answer to mail for each of these domains. */
const refusals = [
  { domain: '@down.example', responseCode: 451, message: 'Try again later' },
  { domain: '@refused.example', responseCode: 550, message: 'No such mailbox' },
];

/** Mail for it is taken and thrown away, so that made-up crowds do not fill the inbox. */
export const silentDomain = 'silent.example';

export const inboxOf = (db: Database): Records<ReceivedMail> => recordsOf(db, 'mail');

async function receive(
  db: Database,
  stream: Readable,
  { id: sessionId, envelope }: SMTPServerSession,
): Promise<void> {
  const message = await buffer(stream);
  if (envelope.rcptTo.every(({ address }) => address.endsWith(`@${silentDomain}`))) return;
  const mail = await PostalMime.parse(message);
  // Like a real mailbox, it keeps one copy of a message that is sent twice.
  const id = Buffer.from(mail.messageId ?? sessionId).toString('base64url');
  await inboxOf(db).put(id, {
    id,
    from: `${mail.from?.name} <${mail.from?.address}>`,
    to: envelope.rcptTo.map(({ address }) => address).join(', '),
    subject: mail.subject ?? '',
    text: mail.text ?? '',
    html: mail.html ?? '',
    receivedAt: new Date().toISOString(),
  });
}

/** A mail server on a loopback port, which keeps what it is given and passes nothing on. */
export async function openSmtpSimulator(db: Database): Promise<SmtpSimulator> {
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 500,
    onRcptTo({ address }, _session, done) {
      const refusal = refusals.find(({ domain }) => address.endsWith(domain));
      done(refusal && Object.assign(new Error(refusal.message), refusal));
    },
    onData: (stream, session, done) => void receive(db, stream, session).then(() => done(), done),
  });
  // A client that hangs up is its own business.
  smtp.on('error', () => undefined);
  const server = smtp.listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const address = server.address();
  return {
    url: `smtp://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`,
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
