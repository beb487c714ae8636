import { and, eq } from 'drizzle-orm';
import { addDays } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import { defineDeadline, openWork, type Due } from '#server/platform/index.ts';
import { checkLater, checkTomorrow, collecting, refunding, stillPending } from './requests.ts';
import { openStuckRefund } from './staff-work.ts';
import { payments, refunds, type RefundRow } from './tables.ts';

/** GoCardless makes no refund for 7 days after a charge, and then takes some days to pay it. */
const daysUntilStuck = { unsent: 10, sent: 20 };

/** True at one of its daily checks only, however late that runs. */
function hasJustStuck({ createdAt, providerId }: RefundRow, { dueAt, visit }: Due): boolean {
  const { timeZone } = visit.brand.settings.formats;
  const day = addDays(dateAt(createdAt, timeZone), daysUntilStuck[providerId ? 'sent' : 'unsent']);
  return dateAt(dueAt, timeZone) <= day && day <= visit.today;
}

export const moneyStillPending = defineDeadline(stillPending.kind, async (services, tx, due) => {
  const { subjectId: id, visit } = due;
  const pendingIn = (table: typeof payments | typeof refunds) =>
    and(eq(table.id, id), eq(table.status, 'PENDING'));
  for (const payment of await tx.select().from(payments).where(pendingIn(payments))) {
    const about = { subjectId: id, accountId: payment.accountId, amount: payment.amount };
    if (!payment.providerId)
      await openWork(services, tx, visit, { kind: 'payment-stuck', ...about });
    await services.jobs.add(tx, collecting, { id });
    await checkLater(tx, visit, id);
  }
  for (const refund of await tx.select().from(refunds).where(pendingIn(refunds))) {
    if (hasJustStuck(refund, due)) await openStuckRefund(services, tx, refund, visit.now);
    await services.jobs.add(tx, refunding, { id });
    await checkTomorrow(tx, visit, id);
  }
});
