// Most saves touch only the proposal's own row. Those are made in two statements and hold no lock.
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Product } from '#domain/product.ts';
import { lostAnswers } from '#domain/proposal/state/disclosure.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import type { Database } from '#server/platform/db/database.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import { found } from '#server/platform/http/problem.ts';
import { upsells } from '../upgrades/tables.ts';
import { ownedBy, type Owner } from './queries.ts';
import { proposals, type ProposalRow } from './tables.ts';

/** Its state has no records. They are most of the row, and a save needs only to amend them. */
export interface SeenRow extends ProposalRow {
  /** PostgreSQL changes it whenever the row is written. */
  version: string;
  /** It was made as another proposal's upgrade. */
  isOffer: boolean;
}

const version = sql<string>`${proposals}.xmin::text`;
const hasCode = eq(proposals.proposalCode, sql.placeholder('code'));

const reading = prepared('see proposal', (db) => {
  const owner = { brand: { id: sql.placeholder('brand') }, ownerId: sql.placeholder('ownerId') };
  const state = sql<ProposalState>`(${proposals.state} - 'records') || '{"records": {}}'`;
  const isOffer = sql<boolean>`${upsells.offerCode} is not null`;
  return db
    .select({ ...getTableColumns(proposals), state, version, isOffer })
    .from(proposals)
    .leftJoin(upsells, eq(upsells.offerCode, proposals.proposalCode))
    .where(ownedBy(owner, hasCode));
});

const writing = prepared('save proposal', (db) => {
  const given = (name: 'state' | 'updatedAt') =>
    sql`${sql.param(sql.placeholder(name), proposals[name])}`;
  const state = sql`(select jsonb_set(saved, '{records}',
    (${proposals.state} -> 'records') - ${sql.placeholder('dropped')}::text[] || (saved -> 'records'))
    from cast(${given('state')} as jsonb) as saved)`;
  return db
    .update(proposals)
    .set({ state, updatedAt: given('updatedAt') })
    .where(and(hasCode, eq(version, sql.placeholder('version'))))
    .returning({ proposalCode: proposals.proposalCode });
});

export async function seeRow(
  db: Database,
  { brand, ownerId }: Owner,
  code: string,
): Promise<SeenRow> {
  const [row] = await reading(db).execute({ brand: brand.id, ownerId, code });
  return found(row, 'proposal');
}

/** Its product, unless a save would also move its configuration, an offer, its terms or the audit trail. */
export function productIfSelfContained(
  { brand, admin }: Caller,
  row: SeenRow,
): Product | undefined {
  const product = brand.products.get(row.schemeCode);
  if (admin || row.terms || row.state.policy || product?.hash !== row.configHash) return undefined;
  return product.definition.settings.upsell || row.isOffer ? undefined : product;
}

/** False, with nothing saved, if the row has been written since it was seen. */
export async function saveUnlessChanged(
  db: Database,
  seen: SeenRow,
  state: ProposalState,
  updatedAt: Date,
): Promise<boolean> {
  const saved = await writing(db).execute({
    code: seen.proposalCode,
    version: seen.version,
    dropped: lostAnswers(seen.state.disclosure, state.disclosure),
    state,
    updatedAt,
  });
  return saved.length > 0;
}
