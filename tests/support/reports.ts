import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import type { ApiClient } from './api-client.ts';

export type Row = Record<string, string>;

export const rowsIn = (csv: string): Row[] => parse(csv, { columns: true, bom: true });

export async function readReport(
  partner: ApiClient,
  name: 'premiums' | 'cover',
  from = '0001-01-01',
  to = '9999-12-31',
) {
  const { status, body } = await partner.get(`/api/partner/reports/${name}?from=${from}&to=${to}`);
  expect(status, JSON.stringify(body)).toBe(200);
  return rowsIn(body);
}

export const penceIn = (rows: Row[], column: string) =>
  rows.reduce((sum, row) => sum + Math.round(Number(row[column]) * 100), 0);

/** Each column of the premium report, and the ledger's book that it must come to. */
const books = {
  net: 'premium',
  tax: 'tax',
  fees: 'fees',
  credit_charge: 'credit_charges',
  commission: 'commission_payable',
};

/** For accounts whose last period has been invoiced. */
export async function expectToReconcile(
  query: (text: string) => Promise<any[]>,
  rows: Row[],
  accountIds: string[],
) {
  const ledger = await query(`select account_id, book, -sum(amount)::int as sum
    from ledger_postings join ledger_transactions using (transaction_id) group by 1, 2`);
  for (const id of accountIds) {
    const own = rows.filter(({ account_id }) => account_id === id);
    for (const [column, book] of Object.entries(books)) {
      const posted = ledger.find((each) => each.account_id === id && each.book === book)?.sum ?? 0;
      expect(penceIn(own, column), `${column} of ${JSON.stringify(own)}`).toBe(posted);
    }
  }
}
