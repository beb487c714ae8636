/** The e-mails that the server sends, for each of which a brand must have a template. */
export const mailTemplates = [
  'account-restored',
  'account-suspended',
  'payment-due',
  'payment-failed',
  'payment-refunded',
  'policy-cancelled',
  'policy-changed',
  'policy-confirmed',
  'policy-ended',
  'policy-in-force',
  'policy-renewed',
  'renewal-notice',
  'refund-sent',
  'saved-quote',
  'set-up-payment',
  'sign-in-code',
] as const;

/** Those that a brand need not have, because the one that ships is sent in its place. */
export const optionalMailTemplates = [
  'check-decided',
  'document-reviewed',
  'email-change-code',
  'email-changed',
  'mandate-cancelled',
  'payment-received',
  'referral-reviewed',
] as const;

export type MailTemplate = (typeof mailTemplates | typeof optionalMailTemplates)[number];

export function mailPath(template: string): string {
  return `mail/${template}.liquid`;
}

export function documentPath(docId: string): string {
  return `documents/${docId}.liquid`;
}
