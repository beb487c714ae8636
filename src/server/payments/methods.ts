import { and, desc, eq, ne } from 'drizzle-orm';
import type { SavedCard } from '#providers/cards/card-provider.ts';
import type { PaymentMethod, PaymentMethodType } from '#schemas/generated/api.ts';
import type { Database } from '../db/database.ts';
import { paymentMethods, type MethodRow } from './tables.ts';

type Holder = Pick<MethodRow, 'brand' | 'ownerId'>;

export function presentMethod({ type, status, details }: MethodRow): PaymentMethod {
  return { type, status, ...details };
}

export async function findMethod(db: Database, id: string | null): Promise<MethodRow | undefined> {
  if (id === null) return undefined;
  const [method] = await db.select().from(paymentMethods).where(eq(paymentMethods.id, id));
  return method;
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

/** Adds it, or updates its status. Cancelled is final, so a slow read cannot undo it. */
export async function saveMethod(db: Database, method: MethodRow): Promise<void> {
  await db
    .insert(paymentMethods)
    .values(method)
    .onConflictDoUpdate({
      target: paymentMethods.id,
      set: { status: method.status },
      setWhere: ne(paymentMethods.status, 'CANCELLED'),
    });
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

export async function handOverMethod(tx: Database, id: string, ownerId: string): Promise<void> {
  await tx.update(paymentMethods).set({ ownerId }).where(eq(paymentMethods.id, id));
}
