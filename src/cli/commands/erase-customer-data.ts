import { formatDate } from '#foundation/format.ts';
import { eraseCustomer, listHeld } from '#server/back-office/index.ts';
import { findUserByEmail } from '#server/identity/index.ts';
import { StartupError } from '#server/platform/index.ts';
import {
  emailFrom,
  openBrand,
  operator,
  withRecords,
  type BrandOptions,
} from '../wiring/open-brand.ts';

export interface EraseOptions extends BrandOptions {
  confirm?: boolean;
}

export async function eraseCustomerData(typed: string, options: EraseOptions): Promise<void> {
  const lines = await withRecords(await openBrand(options), (db, visit) =>
    db.transaction(async (tx) => {
      const { id: brand, settings } = visit.brand;
      const email = emailFrom(typed, visit);
      const subject = { brand, email, customerId: (await findUserByEmail(tx, brand, email))?.id };
      const { records, revision } = await listHeld(tx, visit, subject);
      if (records.length === 0) throw new StartupError(`${brand} holds nothing about ${typed}.`);
      if (options.confirm)
        await eraseCustomer(tx, { ...visit, admin: operator() }, subject, revision);
      const outcome = options.confirm ? 'Erased.' : 'Can be erased.';
      return records.map(({ kind, reference, keptFor, until }) => {
        const date = until ? formatDate(until, settings.formats) : '';
        const name = visit.translate(`customerFile.erase.kinds.${kind}`, {
          reference: reference ?? '',
        });
        return `${name}: ${keptFor ? visit.translate(`customerFile.erase.keptFor.${keptFor}`, { date }) : outcome}`;
      });
    }),
  );
  console.log(lines.join('\n'));
  if (!options.confirm) console.log('Nothing was erased. Add --confirm to go ahead.');
}
