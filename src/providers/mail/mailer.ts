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

export interface Mailer {
  /** Throws ProviderUnavailable unless the server took the mail. */
  send(mail: Mail): Promise<void>;
}
