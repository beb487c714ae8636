import { MailRefused, type Mail } from '#providers/mail/mailer.ts';
import { inCustomersLanguage } from '#server/identity/users/language.ts';
import { findUserByEmail } from '#server/identity/users/users.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import { defineJob } from '../jobs/job.ts';
import { tellStaff } from '../monitoring/tell-staff.ts';
import type { Services } from '../services.ts';
import { composeMail, type MailRequest } from './compose.ts';

interface QueuedMail extends Mail {
  /** Whom staff are to look up if it is refused, when the address has an account. */
  userId?: string;
}

export const sendMailJob = defineJob<QueuedMail>(
  'send-mail',
  async (services, { userId, ...mail }, log) => {
    try {
      await services.providers.mail.send(mail);
    } catch (err) {
      if (!(err instanceof MailRefused)) throw err;
      log.warn({ err, messageId: mail.messageId }, 'A mail was refused for good');
      await tellStaff(services, services.db, {
        kind: 'mail-refused',
        subjectId: userId ?? mail.messageId,
      });
    }
  },
);

/** The mail is written now, in its recipient's language, and sent once `tx` commits. */
export async function queueMail(
  { jobs }: Services,
  tx: Database,
  visit: Visit,
  request: MailRequest,
): Promise<void> {
  const user = await findUserByEmail(tx, visit.brand.id, request.to);
  const recipient = await inCustomersLanguage(visit, async () => user);
  await jobs.add(tx, sendMailJob, { ...composeMail(recipient, request), userId: user?.id });
}
