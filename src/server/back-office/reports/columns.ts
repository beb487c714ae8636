// What each report's rows are read from, and the columns that they become.
import { and, eq, getTableColumns, lt, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Cell } from '#config/text/write-csv.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Database } from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';
import { coverEntries, premiumEntries, type CoverEntry, type PremiumEntry } from './tables.ts';

/** A row's place in its report. */
export interface Place {
  at: Date;
  id: number;
}

export interface Page {
  brand: string;
  /** Only the business that it sold. */
  partner?: string;
  after: Place;
  before: Date;
  size: number;
}

export interface Report<Row extends Place> {
  read: (db: Database, page: Page) => Promise<Row[]>;
  /** By heading. Every number is pence. */
  columns: Record<string, (row: Row, timeZone: string) => Cell>;
}

function within(
  { brand, partner, after, before }: Page,
  table: Record<'id' | 'brand' | 'partner', PgColumn>,
  at: PgColumn,
): SQL | undefined {
  return and(
    eq(table.brand, brand),
    partner === undefined ? undefined : eq(table.partner, partner),
    sql`(${at}, ${table.id}) > (${after.at.toISOString()}, ${after.id})`,
    lt(at, before),
  );
}

export const premiums: Report<PremiumEntry & Place & { policyNumber: string | null }> = {
  read(db, page) {
    const { recordedAt: at, id, policyId } = premiumEntries;
    // It is not kept with the entry, so that it goes when the policy is erased.
    const policyNumber = policies.policyNumber;
    return db
      .select({ ...getTableColumns(premiumEntries), at, policyNumber })
      .from(premiumEntries)
      .leftJoin(policies, eq(policies.policyId, policyId))
      .where(within(page, premiumEntries, at))
      .orderBy(at, id)
      .limit(page.size);
  },
  columns: {
    date: ({ at }, timeZone) => dateAt(at, timeZone),
    type: (row) => row.kind,
    detail: (row) => row.detail,
    policy_number: (row) => row.policyNumber,
    product: (row) => row.schemeCode,
    partner: (row) => row.partner,
    effective_date: (row) => row.effectiveOn,
    term_start: (row) => row.termStart,
    term_last_day: (row) => row.termLastDay,
    net: (row) => row.net,
    tax: (row) => row.tax,
    gross: (row) => row.net + row.tax,
    fees: (row) => row.fees,
    credit_charge: (row) => row.creditCharge,
    commission: (row) => row.commission,
    gross_posted: (row) => row.posted,
    account_id: (row) => row.accountId,
    policy_id: (row) => row.policyId,
    adjustment_id: (row) => row.adjustmentId,
  },
};

export const cover: Report<CoverEntry & Place> = {
  read(db, page) {
    const { reportedAt: at, id } = coverEntries;
    return db
      .select({ ...getTableColumns(coverEntries), at })
      .from(coverEntries)
      .where(within(page, coverEntries, at))
      .orderBy(at, id)
      .limit(page.size);
  },
  columns: {
    date: ({ at }, timeZone) => dateAt(at, timeZone),
    cover: (row) => (row.isOn ? 'on' : 'off'),
    reason: (row) => row.reason,
    policy_number: (row) => row.policyNumber,
    registration: (row) => row.registration,
    make: (row) => row.make,
    model: (row) => row.model,
    effective_date: ({ effectiveAt }, timeZone) => dateAt(effectiveAt, timeZone),
    effective_at: (row) => row.effectiveAt.toISOString(),
    product: (row) => row.schemeCode,
    partner: (row) => row.partner,
  },
};
