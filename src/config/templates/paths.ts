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

export type MailTemplate = (typeof mailTemplates)[number];

export function mailPath(template: string): string {
  return `mail/${template}.liquid`;
}

export function documentPath(docId: string): string {
  return `documents/${docId}.liquid`;
}
