// All that is stored of an account, in one query: a billing run asks this for every policy.
import { and, eq, gt, notExists, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { users } from '#server/identity/index.ts';
import { customerAccounts, moneyOf } from '#server/money/index.ts';
import { found, nestedRows, placeholder, prepared, type Database } from '#server/platform/index.ts';
import { policies, policyVersions } from '#server/policies/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { statements } from './tables.ts';

/**
 * Each backdated change repeats the versions after it, and those that it replaces cost nothing. Cover
 * is priced by the day, and the longest day has 25 hours. The first version is what was sold.
 */
function isWanted(db: Database) {
  const { policyId, number, effectiveAt } = policyVersions;
  const later = alias(policyVersions, 'later');
  const replaces = and(
    eq(later.policyId, policyId),
    gt(later.number, number),
    sql`greatest(${later.effectiveAt}, ${policies.inceptedAt}) + interval '25 hours' <= ${effectiveAt}`,
  );
  const replacements = db
    .select({ number: later.number })
    .from(later)
    .innerJoin(policies, eq(policies.policyId, later.policyId))
    .where(replaces);
  return or(
    sql`${sql.placeholder('withReplaced')}::boolean`,
    eq(number, 1),
    notExists(replacements),
  );
}

const readRecords = prepared((db) => {
  const accountId = placeholder('accountId', customerAccounts.accountId);
  const isTerm = eq(policies.accountId, accountId);
  const termIds = db.select({ id: policies.policyId }).from(policies).where(isTerm);
  const ofLatestTerm = (column: typeof policies.policyId | typeof policies.userId) =>
    sql`(select ${column} from ${policies} where ${isTerm} order by ${policies.inceptedAt} desc limit 1)`;
  return db
    .select({
      ...moneyOf(accountId),
      policies: nestedRows(policies, isTerm, policies.inceptedAt),
      versions: nestedRows(
        policyVersions,
        and(sql`${policyVersions.policyId} = any(array${termIds})`, isWanted(db)),
        policyVersions.number,
      ),
      offers: nestedRows(proposals, eq(proposals.sourcePolicyId, ofLatestTerm(policies.policyId))),
      holders: nestedRows(users, eq(users.id, ofLatestTerm(policies.userId))),
      statements: nestedRows(statements, eq(statements.accountId, accountId), statements.number),
    })
    .from(sql`(select) as one_row`);
});

export async function recordsOf(db: Database, accountId: string, { withReplaced = false } = {}) {
  return found((await readRecords(db, { accountId, withReplaced }))[0], 'account');
}
