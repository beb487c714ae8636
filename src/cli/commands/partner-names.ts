// A partner is known by its name, which an operator will not always type the same way.
import { notA } from '#config/suggest.ts';
import { listKeys } from '#server/partners/index.ts';
import type { Database, Visit } from '#server/platform/index.ts';
import { misuse } from '../misuse.ts';
import {} from '../wiring/open-brand.ts';

export const tidyName = (typed: string): string =>
  typed.normalize('NFC').trim().replaceAll(/\s+/g, ' ');

/** Gives the name as it is on the partner's keys. One that is on none is refused unless it `mayBeNew`. */
export async function readPartner(
  db: Database,
  { brand }: Visit,
  typed: string,
  mayBeNew = false,
): Promise<string> {
  const name = tidyName(typed);
  const names = [...new Set((await listKeys(db, brand.id)).map(({ partner }) => partner))];
  const known = names.find((each) => each.toLowerCase() === name.toLowerCase());
  return known || (mayBeNew && name) || misuse(notA(name, 'a partner with a key', names));
}
