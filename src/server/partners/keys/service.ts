import { hash, randomBytes } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { recordAudit, type Actor, type Database } from '#server/platform/index.ts';
import { partnerKeys, type KeyRow } from './tables.ts';

const defaultPerHour = 3600;

type Operator = Pick<Actor, 'brand' | 'now' | 'admin'>;

type NewKey = Pick<KeyRow, 'partner' | 'scopes' | 'wholeBrand'> & { perHour?: number };

/** Gives the key itself, which cannot be had again. */
export async function makeKey(
  tx: Database,
  operator: Operator,
  { perHour = defaultPerHour, ...wanted }: NewKey,
): Promise<string> {
  const keyId = `cfk_${randomBytes(6).toString('hex')}`;
  const key = `${keyId}_${randomBytes(32).toString('base64url')}`;
  const terms = { ...wanted, keyId, perHour, scopes: [...new Set(wanted.scopes)] };
  await tx.insert(partnerKeys).values({
    ...terms,
    keyHash: hash('sha256', key),
    brand: operator.brand.id,
    createdAt: operator.now,
  });
  await recordAudit(tx, { ...operator, ownerId: keyId }, { action: 'keyMade', after: terms });
  return key;
}

export async function findKey(
  db: Database,
  brand: string,
  key: string,
): Promise<KeyRow | undefined> {
  const isLive = and(eq(partnerKeys.brand, brand), isNull(partnerKeys.revokedAt));
  const [row] = await db
    .select()
    .from(partnerKeys)
    .where(and(eq(partnerKeys.keyHash, hash('sha256', key)), isLive));
  return row;
}

/** Revoked ones too, oldest first for each partner. */
export function listKeys(db: Database, brand: string): Promise<KeyRow[]> {
  return db
    .select()
    .from(partnerKeys)
    .where(eq(partnerKeys.brand, brand))
    .orderBy(partnerKeys.partner, partnerKeys.createdAt, partnerKeys.keyId);
}

/** Revoking it again changes nothing. */
export async function revokeKey(tx: Database, operator: Operator, key: KeyRow): Promise<KeyRow> {
  if (key.revokedAt) return key;
  const { keyId, partner } = key;
  const revokedAt = operator.now;
  await tx.update(partnerKeys).set({ revokedAt }).where(eq(partnerKeys.keyId, keyId));
  const entry = { action: 'keyRevoked', before: { keyId, partner } };
  await recordAudit(tx, { ...operator, ownerId: keyId }, entry);
  return { ...key, revokedAt };
}
