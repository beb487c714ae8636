import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { found, type Database } from '#server/platform/index.ts';
import { foldCase, users, type User } from './tables.ts';

export interface UserDetails {
  email: string;
  firstName?: string;
  lastName?: string;
  phone?: string;
  settings?: User['settings'];
}

export async function findUser(
  db: Database,
  brandId: string,
  id: string,
): Promise<User | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.brand, brandId), eq(users.id, id)));
  return user;
}

export async function findUserByEmail(
  db: Database,
  brandId: string,
  email: string,
): Promise<User | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.brand, brandId), eq(foldCase(users.email), foldCase(email.trim()))));
  return user;
}

/** Anyone can type any address, so the details of a user who exists are left as they are. */
export async function findOrCreateUser(
  db: Database,
  brandId: string,
  { email, firstName, lastName, phone, settings }: UserDetails,
): Promise<User> {
  await db
    .insert(users)
    .values({
      id: randomUUID(),
      brand: brandId,
      email: email.trim(),
      firstName,
      lastName,
      phone,
      settings,
    })
    .onConflictDoNothing();
  return found(await findUserByEmail(db, brandId, email), 'user');
}

export async function updateUser(
  db: Database,
  { id }: User,
  values: Partial<Omit<User, 'id' | 'brand'>>,
): Promise<User> {
  const [user] = await db
    .update(users)
    .set({ id, ...values })
    .where(eq(users.id, id))
    .returning();
  return found(user, 'user');
}

/** Keeps what a signed-in buyer has told us, where their account says nothing yet. */
export function completeUser(
  db: Database,
  user: User,
  { firstName, lastName, phone, settings }: Omit<UserDetails, 'email'>,
): Promise<User> {
  return updateUser(db, user, {
    firstName: user.firstName ?? firstName,
    lastName: user.lastName ?? lastName,
    phone: user.phone ?? phone,
    settings: { ...settings, ...user.settings },
  });
}

/** For someone who has just proved that the address is theirs. */
export async function admitUser(
  db: Database,
  brandId: string,
  details: UserDetails,
): Promise<User> {
  return updateUser(db, await findOrCreateUser(db, brandId, details), { hasSignedIn: true });
}
