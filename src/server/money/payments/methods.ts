import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { SavedCard } from '#providers/cards/card-provider.ts';
import type { PaymentMethod, PaymentMethodType } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Database } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { paymentMethods, quoteMethods, type MethodRow } from './tables.ts';

type Holder = Pick<MethodRow, 'brand' | 'ownerId'>;

export function presentMethod({ type, status, details }: MethodRow): PaymentMethod {
  return { type, status, ...details };
}

export async function findMethod(db: Database, id: string | null): Promise<MethodRow | undefined> {
  if (id === null) return undefined;
  const [method] = await db.select().from(paymentMethods).where(eq(paymentMethods.id, id));
  return method;
}

/** A visitor's token outlives their purchase in a browser that may be shared, so it lists only those for open quotes. */
export async function listMethods(
  db: Database,
  { brand, ownerId, user }: Caller,
  type?: PaymentMethodType,
): Promise<PaymentMethod[]> {
  const held = await methodsOf(db, { brand: brand.id, ownerId }, type);
  if (user) return held.map(presentMethod);
  const unspent = await db
    .select({ id: quoteMethods.methodId })
    .from(quoteMethods)
    .innerJoin(proposals, eq(proposals.proposalCode, quoteMethods.proposalCode))
    .where(
      and(
        inArray(
          quoteMethods.methodId,
          held.map(({ id }) => id),
        ),
        sql`not ${proposals.state} ? 'policy'`,
      ),
    );
  return held.filter((method) => unspent.some(({ id }) => id === method.id)).map(presentMethod);
}

/** Newest first. */
export function methodsOf(
  db: Database,
  { brand, ownerId }: Holder,
  type?: PaymentMethodType,
): Promise<MethodRow[]> {
  return db
    .select()
    .from(paymentMethods)
    .where(
      and(
        eq(paymentMethods.brand, brand),
        eq(paymentMethods.ownerId, ownerId),
        type && eq(paymentMethods.type, type),
      ),
    )
    .orderBy(desc(paymentMethods.createdAt));
}

/** One that is there already is left as it is. */
export async function saveMethod(db: Database, method: MethodRow): Promise<void> {
  await db.insert(paymentMethods).values(method).onConflictDoNothing();
}

export function cardMethod({ brand, ownerId }: Holder, card: SavedCard, now: Date): MethodRow {
  return {
    id: card.paymentMethodId,
    brand,
    ownerId,
    type: 'CARD',
    status: 'ACTIVE',
    details: { cardBrand: card.brand, last4: card.last4 },
    customerId: card.customerId,
    createdAt: now,
  };
}
