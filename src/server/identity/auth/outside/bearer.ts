import { and, eq } from 'drizzle-orm';
import type { JWTPayload } from 'jose';
import { textAt } from '#providers/read-reply.ts';
import { ApiProblem, type Database, type OutsideIssuer } from '#server/platform/index.ts';
import { identities, users, type User } from '../../users/tables.ts';
import { admitUser } from '../../users/users.ts';
import { textsIn, type Bearer } from '../built-in/tokens.ts';

type Identity = Omit<typeof identities.$inferSelect, 'userId'>;

async function findBySubject(db: Database, identity: Identity): Promise<User | undefined> {
  const [row] = await db
    .select()
    .from(identities)
    .innerJoin(users, eq(users.id, identities.userId))
    .where(
      and(
        eq(identities.brand, identity.brand),
        eq(identities.issuer, identity.issuer),
        eq(identities.subject, identity.subject),
      ),
    );
  return row?.users;
}

/** An unverified address gets no account at all: it would own whatever was later bought with it. */
async function admitByEmail(
  db: Database,
  identity: Identity,
  { claims }: OutsideIssuer,
  payload: JWTPayload,
): Promise<User> {
  const email = textAt(payload, claims.email);
  const verified = payload[claims.emailVerified];
  if (!email || (verified !== true && verified !== 'true')) {
    const detail = `The token needs the claims "${claims.email}" and a true "${claims.emailVerified}".`;
    throw new ApiProblem(401, 'email-not-verified', detail);
  }
  const names = {
    firstName: textAt(payload, 'given_name'),
    lastName: textAt(payload, 'family_name'),
  };
  const user = await admitUser(db, identity.brand, { email, ...names });
  await db
    .insert(identities)
    .values({ ...identity, userId: user.id })
    .onConflictDoNothing();
  return user;
}

export async function readOutsideToken(
  db: Database,
  outside: OutsideIssuer,
  brand: string,
  token: string,
): Promise<Bearer | undefined> {
  const payload = await outside.verify(token);
  if (!payload?.sub) return undefined;
  const identity = { brand, issuer: outside.issuer, subject: payload.sub };
  const user =
    (await findBySubject(db, identity)) ?? (await admitByEmail(db, identity, outside, payload));
  // Issuers differ in which claim names the client.
  const client = payload.azp ?? payload.client_id ?? payload.cid;
  const isStaff = !outside.adminClientId || client === outside.adminClientId;
  return {
    user,
    permissions: isStaff ? textsIn(payload[outside.claims.permissions]) : [],
    roles: textsIn(payload.roles),
    picture: textAt(payload, 'picture'),
  };
}
