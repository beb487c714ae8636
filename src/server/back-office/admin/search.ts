// Finds a customer by whatever they can tell us on the phone.
import { and, desc, eq, inArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { subjects } from '#domain/proposal/state/disclosure.ts';
import type { Customer } from '#schemas/generated/api.ts';
import { findUser, foldCase, users, type Caller } from '#server/identity/index.ts';
import type { Services } from '#server/platform/index.ts';
import { policies, policyVersions } from '#server/policies/index.ts';
import { proposals, referenceKey, referenceKeySql } from '#server/quotes/index.ts';
import { describeCustomer } from './customer.ts';

const mostMatches = 20;

/** Wherever the brand's products keep the answer that plays a role. */
function answersAs(role: 'email' | 'registration', state: SQLWrapper, { brand }: Caller): SQL[] {
  const names = [...brand.products.values()].map((each) => each.definition.settings.roles[role]);
  return [...new Set(names)].flatMap((name) =>
    subjects.map((subject) => {
      const path = ['disclosure', subject, ...(name ?? '').split('.')].join('.');
      return sql`(${state} #>> string_to_array(${path}, '.'))`;
    }),
  );
}

async function matchingOwners({ db }: Services, admin: Caller, typed: string): Promise<string[]> {
  const brand = admin.brand.id;
  const isCode = (value: SQLWrapper): SQL => eq(referenceKeySql(value), referenceKeySql(typed));
  const isEmail = (value: SQLWrapper): SQL => eq(foldCase(value), foldCase(typed));

  const accounts = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.brand, brand), or(eq(users.id, typed), isEmail(users.email))));

  const everInsured = db
    .select({ policyId: policyVersions.policyId })
    .from(policyVersions)
    .where(or(...answersAs('registration', policyVersions.state, admin).map(isCode)));
  const isTheirPolicy = or(isCode(policies.policyNumber), inArray(policies.policyId, everInsured));
  const holders = await db
    .select({ id: policies.userId })
    .from(policies)
    .where(and(eq(policies.brand, brand), isTheirPolicy))
    .orderBy(desc(policies.createdAt));

  const isTheirQuote = or(
    eq(proposals.ownerId, typed),
    isCode(proposals.externalReference),
    ...answersAs('registration', proposals.state, admin).map(isCode),
    ...answersAs('email', proposals.state, admin).map(isEmail),
  );
  // A visitor who has bought is the policy's holder from then on.
  const quoted = await db
    .select({ id: sql<string>`coalesce(${policies.userId}, ${proposals.ownerId})` })
    .from(proposals)
    .leftJoin(policies, eq(policies.proposalCode, proposals.proposalCode))
    .where(and(eq(proposals.brand, brand), isTheirQuote))
    .orderBy(desc(proposals.updatedAt));

  return [...new Set([...accounts, ...holders, ...quoted].map(({ id }) => id))];
}

export async function searchCustomers(
  services: Services,
  admin: Caller,
  query: string,
): Promise<Customer[]> {
  const ids = referenceKey(query) ? await matchingOwners(services, admin, query.trim()) : [];
  const others = ids.filter((id) => id !== admin.ownerId).slice(0, mostMatches);
  return Promise.all(
    others.map(async (ownerId) => {
      const user = await findUser(services.db, admin.brand.id, ownerId);
      return describeCustomer(services, { ...admin, ownerId, user });
    }),
  );
}
