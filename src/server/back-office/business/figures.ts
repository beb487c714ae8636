// The business over time. The database adds it up, and gives a row for each period, product and partner.
import { and, eq, gte, lt, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { wordsOf } from '#domain/product.ts';
import { addDays } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import type {
  Business,
  BusinessFigures,
  BusinessPart,
  BusinessQuery,
  BusinessSeries,
} from '#schemas/generated/api.ts';
import {
  meetEarly,
  type Database,
  type ServedBrand,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { countEarlierQuotes } from '#server/quotes/index.ts';
import { recordHistory } from '../reports/record.ts';
import { premiumEntries } from '../reports/tables.ts';
import { countedQuotes, direct } from './counted-quotes.ts';
import { periodsOf, type Range } from './periods.ts';

interface Cell extends Partial<BusinessFigures> {
  /** Counted from one. */
  period: number;
  product: string;
  partner: string;
}

const names = ['quotes', 'converted', 'sales', 'renewals', 'cancellations', 'premium'] as const;

const countWhere = (test: SQL): SQL<number> => sql`count(*) filter (where ${test})`.mapWith(Number);

/** Each query selects the period, the product and the partner first. */
const byCell = sql`1, 2, 3`;

/** The period that a value falls in. As a subquery, the list is parsed once and not for each row. */
function periodOf(value: SQLWrapper, type: 'date' | 'timestamptz', starts: string[]): SQL<number> {
  const list = sql`(select ${`{${starts.join()}}`}::text::${sql.raw(type)}[])`;
  return sql`width_bucket(${value}::${sql.raw(type)}, ${list})`;
}

function quoteCells(
  db: Database,
  brand: ServedBrand,
  range: Range,
  periods: Range[],
): Promise<Cell[]> {
  const quotes = countedQuotes(db, brand.id, range);
  const starts = periods.map(({ from }) => from);
  const stage = sql`${quotes.progress} ->> 'stage'`;
  const isOriginal = sql`${quotes.progress} ->> 'origin' is distinct from 'copy'`;
  return db
    .select({
      period: periodOf(quotes.startedOn, 'date', starts),
      product: quotes.schemeCode,
      partner: sql<string>`coalesce(${quotes.partner}, ${direct})`,
      quotes: countWhere(isOriginal),
      converted: countWhere(sql`${stage} = 'bought'`),
    })
    .from(quotes)
    .groupBy(byCell);
}

function policyCells(
  db: Database,
  brand: ServedBrand,
  range: Range,
  periods: Range[],
): Promise<Cell[]> {
  const { recordedAt, kind, net, tax } = premiumEntries;
  const midnight = (day: string): Date => startOfDay(day, brand.settings.formats.timeZone);
  const starts = periods.map(({ from }) => midnight(from).toISOString());
  return db
    .select({
      period: periodOf(recordedAt, 'timestamptz', starts),
      product: premiumEntries.schemeCode,
      partner: sql<string>`coalesce(${premiumEntries.partner}, ${direct})`,
      sales: countWhere(eq(kind, 'sale')),
      renewals: countWhere(eq(kind, 'renewal')),
      cancellations: countWhere(eq(kind, 'cancellation')),
      premium: sql`sum(${net} + ${tax})`.mapWith(Number),
    })
    .from(premiumEntries)
    .where(
      and(
        eq(premiumEntries.brand, brand.id),
        gte(recordedAt, midnight(range.from)),
        lt(recordedAt, midnight(addDays(range.to, 1))),
      ),
    )
    .groupBy(byCell);
}

function noFigures(): BusinessFigures {
  return { quotes: 0, converted: 0, sales: 0, renewals: 0, cancellations: 0, premium: 0 };
}

function seriesOf(cells: Cell[], range: Range[]): BusinessSeries {
  const [total, periods] = [noFigures(), range.map(noFigures)];
  for (const cell of cells) {
    for (const figures of [total, periods[cell.period - 1]]) {
      if (figures) for (const name of names) figures[name] += cell[name] ?? 0;
    }
  }
  return { total, periods };
}

const distinct = (ids: string[]): string[] => [...new Set(ids)].toSorted();

export async function readBusiness(
  services: Services,
  visit: Visit,
  query: BusinessQuery,
): Promise<Business> {
  const { db } = services;
  const { brand, language } = visit;
  const periods = periodsOf(query, query.period);
  await meetEarly(services, visit, countEarlierQuotes);
  await recordHistory(services, visit);
  const read = [quoteCells, policyCells].map((cellsOf) => cellsOf(db, brand, query, periods));
  // Filtered here, so that the same rows say what else there is to choose.
  const every = (await Promise.all(read)).flat();
  const cells = every.filter(
    ({ product, partner }) =>
      product === (query.product ?? product) && partner === (query.partner ?? partner),
  );
  const splitBy = (key: 'product' | 'partner'): BusinessPart[] =>
    distinct(cells.map((cell) => cell[key])).map((id) => ({
      id,
      series: seriesOf(
        cells.filter((cell) => cell[key] === id),
        periods,
      ),
    }));
  const schemes = distinct([...brand.products.keys(), ...every.map(({ product }) => product)]);
  return {
    periods,
    all: seriesOf(cells, periods),
    byProduct: splitBy('product'),
    byPartner: splitBy('partner'),
    products: schemes.map((id) => {
      const product = brand.products.get(id);
      return { id, name: (product && wordsOf(product, language).product.products[id]?.name) ?? id };
    }),
    partners: distinct(every.map(({ partner }) => partner)),
  };
}
