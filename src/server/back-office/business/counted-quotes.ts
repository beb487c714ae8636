import { and, between, eq } from 'drizzle-orm';
import type { Database } from '#server/platform/index.ts';
import { deletedQuotes, proposals } from '#server/quotes/index.ts';
import type { Range } from './periods.ts';

/** Stands for no partner. No partner's name can be this. */
export const direct = '-';

/** A subquery: the brand's quotes that were started in the range, whether or not they still exist. */
export function countedQuotes(db: Database, brand: string, { from, to }: Range) {
  const of = (table: typeof proposals | typeof deletedQuotes) => {
    const { schemeCode, partner, startedOn, answeredOn, progress } = table;
    return db
      .select({ schemeCode, partner, startedOn, answeredOn, progress })
      .from(table)
      .where(and(eq(table.brand, brand), between(startedOn, from, to)));
  };
  return of(proposals).unionAll(of(deletedQuotes)).as('quotes');
}
