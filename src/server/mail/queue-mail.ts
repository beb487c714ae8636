import type { Mail } from '#providers/mail/mailer.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import { defineJob } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { inCustomersLanguage } from '../users/language.ts';
import { findUserByEmail } from '../users/users.ts';
import { composeMail, type MailRequest } from './compose.ts';

export const sendMailJob = defineJob<Mail>('send-mail', ({ providers }, mail) =>
  providers.mail.send(mail),
);

/** The mail is written now, in its recipient's language, and sent once `tx` commits. */
export async function queueMail(
  { jobs }: Services,
  tx: Database,
  visit: Visit,
  request: MailRequest,
): Promise<void> {
  const recipient = await inCustomersLanguage(visit, () =>
    findUserByEmail(tx, visit.brand.id, request.to),
  );
  await jobs.add(tx, sendMailJob, composeMail(recipient, request));
}
