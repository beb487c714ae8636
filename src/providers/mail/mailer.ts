export interface Mail {
  /** The same on every attempt, so that a mailbox can tell a repeat. */
  messageId: string;
  from: { name: string; address: string };
  replyTo: string;
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** The server will never take this mail: its mailbox does not exist, say. */
export class MailRefused extends Error {
  override readonly name = 'MailRefused';
}

export interface Mailer {
  /** Throws MailRefused or ProviderUnavailable unless the server took the mail. */
  send(mail: Mail): Promise<void>;
}
