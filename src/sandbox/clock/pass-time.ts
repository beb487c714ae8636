import { eq, min } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { addDays } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import { allDeadlines } from '#server/app/index.ts';
import { deadlines, runDue, type Database, type Services } from '#server/platform/index.ts';
import type { PaymentSimulators } from '../payment-simulators.ts';
import type { SandboxClock } from './clock.ts';

export interface World {
  services: Services;
  clock: SandboxClock;
  payments: PaymentSimulators;
  log: FastifyBaseLogger;
}

/** One that has failed is no place to stop, or it would be tried every few minutes of a year. */
async function nextUntriedAt(db: Database): Promise<Date | undefined> {
  const [row] = await db
    .select({ at: min(deadlines.runAt) })
    .from(deadlines)
    .where(eq(deadlines.runAt, deadlines.dueAt));
  return row?.at ?? undefined;
}

/** A job can cause a webhook and a webhook a job, so wait until neither has anything to do. */
async function untilQuiet({ services, payments }: World): Promise<void> {
  for (let wasBusy = true; wasBusy;) {
    const heard = await payments.finishWebhooks();
    wasBusy = (await services.jobs.finish()) || heard;
  }
}

async function doWhatIsDue(world: World, now: Date): Promise<void> {
  const { services, payments, log } = world;
  await payments.passDay(now);
  await untilQuiet(world);
  await runDue(services, now, { log, kinds: allDeadlines });
  await untilQuiet(world);
}

/** Moves the clock to `target`, stopping wherever a bank or a deadline has something to do. */
export async function passTime(world: World, target: Date, timeZone: string): Promise<void> {
  const { services, clock, payments } = world;
  await untilQuiet(world);
  for (let now = await clock.now(); ;) {
    await doWhatIsDue(world, now);
    const deadline = await nextUntriedAt(services.db);
    if (deadline && deadline <= now) continue;
    if (now >= target) return;
    const tomorrow = addDays(dateAt(now, timeZone), 1);
    const bankDay = await payments.nextBusyDay();
    const bank = bankDay && startOfDay(bankDay > tomorrow ? bankDay : tomorrow, timeZone);
    const stops = [target, bank || target, deadline ?? target];
    now = new Date(Math.min(...stops.map((stop) => stop.getTime())));
    await clock.moveTo(now);
  }
}
