// A customer is written to in their own language, whoever or whatever causes the letter.
import type { Database, Visit } from '#server/platform/index.ts';
import type { Caller } from '../auth/access.ts';
import type { User } from './tables.ts';
import { updateUser } from './users.ts';

/** Not so for a job, a webhook, or staff who act for the customer. */
function speaksForCustomer(visit: Visit | Caller): boolean {
  return visit.languageWanted && !('viewer' in visit && visit.viewer.admin);
}

export async function rememberLanguage(db: Database, visit: Visit, user?: User): Promise<void> {
  const { brand, language } = visit;
  if (!user || !speaksForCustomer(visit)) return;
  if (language === (user.language ?? brand.language([]).code)) return;
  await updateUser(db, user, { language });
}

/** The visit in the language of the customer, who is looked up only if it is not their own. */
export async function inCustomersLanguage<Kind extends Visit>(
  visit: Kind,
  findCustomer: () => Promise<User | undefined>,
): Promise<Kind> {
  if (speaksForCustomer(visit) || visit.brand.settings.languages.length === 1) return visit;
  const wanted = (await findCustomer())?.language;
  if (!wanted) return visit;
  const { code, translate } = visit.brand.language([wanted]);
  return { ...visit, language: code, translate };
}
