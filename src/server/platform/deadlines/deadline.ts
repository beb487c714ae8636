import type { Database } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { placeholdersFor } from '../db/rows.ts';
import type { Visit } from '../http/visit.ts';
import type { Services } from '../services.ts';
import { deadlines } from './tables.ts';

export interface Due {
  subjectId: string;
  dueAt: Date;
  /** Its `now` is later than `dueAt` by however long the server was down. */
  visit: Visit;
}

/**
 * A reminder that is never cancelled, so that setting one waits for no lock. `meet` must lock its
 * subject and see whether there is still anything to do.
 */
export interface Deadline {
  kind: string;
  meet(services: Services, tx: Database, due: Due): Promise<void>;
  /** How many that fall due together may be met side by side. Their subjects must share no row. */
  atOnce: number;
}

export function defineDeadline(
  kind: string,
  meet: Deadline['meet'],
  { atOnce = 1 } = {},
): Deadline {
  return { kind, meet, atOnce };
}

const insertDeadline = prepared((db) => db.insert(deadlines).values(placeholdersFor(deadlines)));

export async function setDeadline(
  tx: Database,
  { kind }: Pick<Deadline, 'kind'>,
  { brand, subjectId, dueAt }: { brand: string; subjectId: string; dueAt: Date },
): Promise<void> {
  await insertDeadline(tx, { kind, brand, subjectId, dueAt, runAt: dueAt });
}
