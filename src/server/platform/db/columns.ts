import { timestamp } from 'drizzle-orm/pg-core';

export const instant = (): ReturnType<typeof timestamp<'date'>> =>
  timestamp({ withTimezone: true, mode: 'date' });
