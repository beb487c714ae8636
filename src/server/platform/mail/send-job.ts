import { MailRefused, type Mail } from '#providers/mail/mailer.ts';
import { defineJob } from '../jobs/job.ts';
import { openWork } from '../work/items.ts';

interface QueuedMail extends Mail {
  /** Whom staff are to look up if it is refused, when the address has an account. */
  userId?: string;
  /** Absent from a mail that an earlier release queued. */
  brandId?: string;
}

const name = 'send-mail';

export const sendMailJob = defineJob<QueuedMail>(name, async (services, data, log) => {
  const { userId, brandId, ...mail } = data;
  try {
    await services.providers.mail.send(mail);
  } catch (err) {
    if (!(err instanceof MailRefused)) throw err;
    log.warn({ err, messageId: mail.messageId }, 'A mail was refused for good');
    const brand = services.brands.all.find(({ id }) => id === brandId);
    const visit = { brand, now: await services.clock.now() };
    const about = {
      subjectId: userId ?? mail.messageId,
      customerId: userId,
      jobs: [{ name, data }],
    };
    await services.db.transaction((tx) =>
      openWork(services, tx, visit, { kind: 'mail-refused', ...about }),
    );
  }
});
