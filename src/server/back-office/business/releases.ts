// The configurations that a range's quotes were answered under, and the funnels of two of them.
import { and, count, eq, max, min, sql } from 'drizzle-orm';
import { sum } from '#domain/money.ts';
import { funnelOf, isCounted, type Tally } from '#domain/proposal/views/funnel.ts';
import type { Funnel, FunnelQuery, Funnels, Release } from '#schemas/generated/api.ts';
import {
  found,
  meetEarly,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { countEarlierQuotes } from '#server/quotes/index.ts';
import { countedQuotes, direct } from './counted-quotes.ts';
import { requireRange } from './periods.ts';

interface DatedTally extends Tally {
  schemeCode: string;
  first: string;
  last: string;
}

/** However many quotes there are, they stop in few places and meet few rules. */
async function readTallies(db: Database, brand: string, query: FunnelQuery): Promise<DatedTally[]> {
  const { product, partner } = query;
  const quotes = countedQuotes(db, brand, query);
  const { schemeCode, progress, answeredOn } = quotes;
  const rows = await db
    .select({
      schemeCode,
      progress,
      quotes: count(),
      first: min(answeredOn),
      last: max(answeredOn),
    })
    .from(quotes)
    .where(
      and(
        product ? eq(schemeCode, product) : undefined,
        partner ? sql`coalesce(${quotes.partner}, ${direct}) = ${partner}` : undefined,
      ),
    )
    .groupBy(schemeCode, progress);
  return rows.flatMap(({ first, last, ...row }) =>
    row.progress && first && last ? [{ ...row, progress: row.progress, first, last }] : [],
  );
}

function releasesIn(tallies: DatedTally[]): Release[] {
  const releases = new Map<string, Release>();
  for (const { schemeCode, progress, quotes, first, last } of tallies) {
    const { configHash } = progress;
    const known = releases.get(configHash);
    releases.set(configHash, {
      configHash,
      schemeCode,
      firstUsedOn: known && known.firstUsedOn < first ? known.firstUsedOn : first,
      lastUsedOn: known && known.lastUsedOn > last ? known.lastUsedOn : last,
      quotes: (known?.quotes ?? 0) + (isCounted(progress) ? quotes : 0),
    });
  }
  const order = (one: Release): string => one.lastUsedOn + one.firstUsedOn + one.configHash;
  return [...releases.values()].toSorted((left, right) => order(right).localeCompare(order(left)));
}

/** A choice that the range does not hold gives way to the usual one, so an old link still opens. */
function choose(releases: Release[], query: FunnelQuery): Release[] {
  const ofScheme = (code?: string): Release[] =>
    releases.filter(({ schemeCode }) => schemeCode === code);
  const quotesOf = (code: string): number => sum(ofScheme(code).map(({ quotes }) => quotes));
  const [busiest] = [...new Set(releases.map(({ schemeCode }) => schemeCode))].toSorted(
    (left, right) => quotesOf(right) - quotesOf(left),
  );
  const release =
    releases.find(({ configHash }) => configHash === query.release) ?? ofScheme(busiest)[0];
  if (!release) return [];
  const others = ofScheme(release.schemeCode);
  const before =
    others.find((other) => other !== release && other.configHash === query.before) ??
    others[others.indexOf(release) + 1];
  return before ? [before, release] : [release];
}

export async function readFunnels(
  services: Services,
  visit: Visit,
  query: FunnelQuery,
): Promise<Funnels> {
  requireRange(query);
  const { db, archive } = services;
  const { brand } = visit;
  await meetEarly(services, visit, countEarlierQuotes);
  const tallies = await readTallies(db, brand.id, query);
  // Two may have been used on the same days, and then the one on sale is the later.
  const isOnSale = ({ schemeCode, configHash }: Release): number =>
    Number(brand.products.get(schemeCode)?.hash === configHash);
  const releases = releasesIn(tallies).toSorted((left, right) => isOnSale(right) - isOnSale(left));
  const ofPartner = query.partner !== undefined && query.partner !== direct;
  const funnels = choose(releases, query).map(async (release): Promise<Funnel> => {
    const product = found(await archive.find(db, brand, release.configHash), 'product');
    const own = tallies.filter(({ progress }) => progress.configHash === release.configHash);
    return { release, ...funnelOf(product, own, visit, ofPartner) };
  });
  return { releases, funnels: await Promise.all(funnels) };
}
