// Codes keep real time, whatever the sandbox's clock says.
import { createHmac, randomInt, randomUUID } from 'node:crypto';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import type { MailTemplate } from '#config/templates/paths.ts';
import {
  composeMail,
  countUse,
  forgetUses,
  type Database,
  type RateLimit,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { signInCodes as codes } from './tables.ts';

export const codeMinutes = 10;
const attemptsPerCode = 5;
const unusedCodesPerHour = 5;
const doubleClickMs = 5000;

export type SentCode = typeof codes.$inferSelect;

export type Verdict = 'right' | 'wrongCode' | 'expiredCode' | 'tooManyAttempts';

const minutesAgo = (minutes: number): Date => new Date(Date.now() - minutes * 60_000);

/** Keyed, because a plain hash of six digits is undone in a moment. */
function hashOf({ signIn }: Services, { brand }: Visit, id: string, code: string): string {
  return createHmac('sha256', signIn(brand).keys.secret).update(`${id} ${code}`).digest('hex');
}

function unusedCodesTo({ brand, email }: Pick<SentCode, 'brand' | 'email'>): RateLimit {
  return { subject: ['codes to', brand, email.toLowerCase()], perHour: unusedCodesPerHour };
}

/** Throws a 429 when the address has had too many. The new code replaces this sign-in's last one. */
export async function sendCode(
  services: Services,
  visit: Visit,
  interactionId: string,
  email: string,
  template: MailTemplate = 'sign-in-code',
): Promise<void> {
  const { db, providers } = services;
  const id = randomUUID();
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const data = { code, minutes: codeMinutes };
  const mail = composeMail(visit, { to: email, template, data });
  const codeHash = hashOf(services, visit, id, code);
  const row = { id, brand: visit.brand.id, interactionId, email, codeHash, createdAt: new Date() };
  await db.transaction(async (tx) => {
    await countUse(tx, [unusedCodesTo(row)]);
    await tx.delete(codes).where(lt(codes.createdAt, minutesAgo(60)));
    await tx.insert(codes).values(row);
  });
  try {
    // Not queued: a job would store the code in the clear, and the person is waiting to be told.
    await providers.mail.send(mail);
  } catch (error) {
    await db.delete(codes).where(eq(codes.id, id));
    await forgetUses(db, unusedCodesTo(row), 1);
    throw error;
  }
}

export async function lastCode(db: Database, interactionId: string): Promise<SentCode | undefined> {
  const [sent] = await db
    .select()
    .from(codes)
    .where(eq(codes.interactionId, interactionId))
    .orderBy(desc(codes.createdAt))
    .limit(1);
  return sent;
}

/** A double click must not replace the code that the first click sent. */
export function wasJustSent(sent: SentCode | undefined, email: string): boolean {
  return sent?.email === email && Date.now() - sent.createdAt.getTime() < doubleClickMs;
}

export async function checkCode(
  services: Services,
  visit: Visit,
  sent: SentCode,
  typed: string,
): Promise<Verdict> {
  const { db } = services;
  if (sent.createdAt < minutesAgo(codeMinutes)) return 'expiredCode';
  // Counted before it is compared, so that guesses sent at once cannot outrun the limit.
  const [counted] = await db
    .update(codes)
    .set({ attempts: sql`${codes.attempts} + 1` })
    .where(and(eq(codes.id, sent.id), lt(codes.attempts, attemptsPerCode)))
    .returning();
  if (!counted) return 'tooManyAttempts';
  if (hashOf(services, visit, sent.id, typed.replace(/[\s\p{Cf}-]/gu, '')) !== sent.codeHash) {
    return counted.attempts < attemptsPerCode ? 'wrongCode' : 'tooManyAttempts';
  }
  return 'right';
}

/** Spends a sign-in's codes. Those to other addresses still count against their limits. */
export async function spendCodes(db: Database, sent: SentCode): Promise<void> {
  const spent = await db
    .delete(codes)
    .where(and(eq(codes.interactionId, sent.interactionId), eq(codes.email, sent.email)))
    .returning();
  if (spent.length > 0) await forgetUses(db, unusedCodesTo(sent), spent.length);
}
