import {
  composeMail,
  placeholdersFor,
  prepared,
  sendMailJob,
  sentMails,
  type Database,
  type MailRequest,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { inCustomersLanguage } from './language.ts';
import type { User } from './tables.ts';
import { findUserByEmail } from './users.ts';

const noteMail = prepared((db) => db.insert(sentMails).values(placeholdersFor(sentMails)));

/** The mail is written now, in its recipient's language, and sent once `tx` commits. */
export async function queueMail(
  services: Services,
  tx: Database,
  visit: Visit & { ownerId?: string },
  request: MailRequest,
): Promise<void> {
  const user = await findUserByEmail(tx, visit.brand.id, request.to);
  await queueMailFor(services, tx, visit, user, request);
}

/** The same, when it is known whose address it is. */
export async function queueMailFor(
  { jobs }: Services,
  tx: Database,
  visit: Visit & { ownerId?: string },
  user: User | undefined,
  request: MailRequest,
): Promise<void> {
  const recipient = await inCustomersLanguage(visit, async () => user);
  const mail = composeMail(recipient, request);
  await jobs.add(tx, sendMailJob, { ...mail, userId: user?.id, brandId: visit.brand.id });
  const customerId = user?.id ?? visit.ownerId;
  if (!customerId) return;
  const { messageId, subject } = mail;
  await noteMail(tx, { messageId, customerId, subject, queuedAt: visit.now });
}
