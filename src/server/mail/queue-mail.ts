import type { Mail } from '#providers/mail/mailer.ts';
import type { Database } from '../db/database.ts';
import { defineJob } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { composeMail, type MailRequest, type MailVisit } from './compose.ts';

export const sendMailJob = defineJob<Mail>('send-mail', ({ providers }, mail) =>
  providers.mail.send(mail),
);

/** The mail is written now, and sent once `tx` commits. */
export async function queueMail(
  { jobs }: Services,
  tx: Database,
  visit: MailVisit,
  request: MailRequest,
): Promise<void> {
  await jobs.add(tx, sendMailJob, composeMail(visit, request));
}
