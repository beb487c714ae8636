import { MailRefused, type Mail } from '#providers/mail/mailer.ts';
import { defineJob } from '../jobs/job.ts';
import { alertStaff } from '../monitoring/alert-staff.ts';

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
      await alertStaff(services, services.db, {
        kind: 'mail-refused',
        subjectId: userId ?? mail.messageId,
      });
    }
  },
);
