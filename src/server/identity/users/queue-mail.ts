import {
  composeMail,
  sendMailJob,
  sentMails,
  type Database,
  type MailRequest,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { inCustomersLanguage } from './language.ts';
import { findUserByEmail } from './users.ts';

/** The mail is written now, in its recipient's language, and sent once `tx` commits. */
export async function queueMail(
  { jobs }: Services,
  tx: Database,
  visit: Visit & { ownerId?: string },
  request: MailRequest,
): Promise<void> {
  const user = await findUserByEmail(tx, visit.brand.id, request.to);
  const recipient = await inCustomersLanguage(visit, async () => user);
  const mail = composeMail(recipient, request);
  await jobs.add(tx, sendMailJob, { ...mail, userId: user?.id, brandId: visit.brand.id });
  const customerId = user?.id ?? visit.ownerId;
  if (!customerId) return;
  const { messageId, subject } = mail;
  await tx.insert(sentMails).values({ messageId, customerId, subject, queuedAt: visit.now });
}
