// The terms that are still running, read from the lines of an export. Nothing is written.
import { timelineOf } from '#domain/policy/timeline.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { BookedTerm } from '#domain/renewal/book.ts';
import { isList, isRecord } from '#foundation/data.ts';
import { kept } from '#foundation/memo.ts';
import type { Database } from '#server/platform/index.ts';
import { listTables, prepareTransfer } from './catalogue.ts';
import { snapshot, tableLines } from './export.ts';
import { readLines } from './file.ts';
import { checkExport } from './import.ts';

type Row = Partial<Record<string, string>>;

const wanted = ['public.claims', 'public.policies', 'public.policy_versions'];

async function* rowsIn(lines: AsyncIterable<unknown>): AsyncGenerator<[table: string, Row]> {
  let table = '';
  let columns: readonly unknown[] = [];
  for await (const line of lines) {
    if (isRecord(line))
      [table, columns] = [String(line.table), isList(line.columns) ? line.columns : []];
    if (!isList(line) || !wanted.includes(table)) continue;
    yield [table, Object.fromEntries(columns.map((name, at) => [name, line[at] ?? undefined]))];
  }
}

async function termsIn(lines: AsyncIterable<unknown>, now: Date): Promise<BookedTerm[]> {
  const policies = new Map<string, Omit<BookedTerm, 'state' | 'claims'>>();
  const claims = new Map<string, BookedTerm['claims']>();
  const versions = new Map<string, { number: number; effectiveAt: Date; state: string }[]>();
  // Tables come in the order of their names, so a policy is known before its versions.
  for await (const [table, { policy_id: id = '', ...row }] of rowsIn(lines)) {
    const instant = (column: string): Date => new Date(row[column] ?? '');
    const { brand = '', scheme_code: schemeCode = '', state = '' } = row;
    if (table === 'public.claims') {
      if (row.withdrawn_at) continue;
      const { claim_type: claimType = '', occurred_date: occurredDate = '' } = row;
      kept(claims, id, (): BookedTerm['claims'] => []).push({ claimType, occurredDate });
    } else if (table === 'public.policies') {
      const [inceptedAt, expiredAt] = [instant('incepted_at'), instant('expired_at')];
      const renewalCycle = Number(row.renewal_cycle ?? 0);
      if (row.ending || row.terminated_at || expiredAt <= now) continue;
      policies.set(id, { brand, schemeCode, inceptedAt, expiredAt, renewalCycle });
      versions.set(id, []);
    } else {
      versions
        .get(id)
        ?.push({ number: Number(row.number), effectiveAt: instant('effective_at'), state });
    }
  }
  return [...policies].flatMap(([id, term]) => {
    const made = versions.get(id)?.sort((a, b) => a.number - b.number) ?? [];
    return timelineOf(term, made)
      .slice(-1)
      .map((last) => {
        const state: ProposalState = JSON.parse(last.state);
        return { ...term, state: { ...state, records: {} }, claims: claims.get(id) ?? [] };
      });
  });
}

export async function bookInExport(path: string, now: Date): Promise<BookedTerm[]> {
  await checkExport(path);
  return termsIn(readLines(path), now);
}

export function bookInDatabase(db: Database, now: Date): Promise<BookedTerm[]> {
  return db.transaction(async (tx) => {
    async function* lines(): AsyncGenerator<unknown> {
      for (const table of (await listTables(tx)).filter(({ name }) => wanted.includes(name))) {
        for await (const line of tableLines(tx, table)) yield JSON.parse(line);
      }
    }
    await prepareTransfer(tx);
    return termsIn(lines(), now);
  }, snapshot);
}
