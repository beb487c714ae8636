import { randomInt } from 'node:crypto';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';

// No vowels, so that it spells nothing, and nothing that is mistaken for another when read out.
const alphabet = '23456789BCDFGHJKMNPQRTVWXY';

function block(): string {
  return Array.from({ length: 4 }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

/** A reference for a customer to quote, such as 7K4M-9XW2. */
export function newReference(): string {
  return `${block()}-${block()}`;
}

// Spaces, dashes and invisible marks, written so that JavaScript and PostgreSQL read it alike.
const ignored = String.raw`[\s\u00a0\u00ad\u200b-\u2015\u202a-\u202f\u2212\ufeff-]`;

/** Two references with one key are the same reference. */
export function referenceKey(reference: string): string {
  return reference.replace(new RegExp(ignored, 'g'), '').toUpperCase();
}

export function referenceKeySql(reference: SQLWrapper | string): SQL {
  return sql`upper(regexp_replace(${reference}, '${sql.raw(ignored)}', '', 'g'))`;
}
