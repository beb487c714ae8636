import { customerData } from '#server/back-office/index.ts';
import { findUserByEmail } from '#server/identity/index.ts';
import { recordAudit, StartupError } from '#server/platform/index.ts';
import {
  emailFrom,
  openBrand,
  operator,
  withRecords,
  type BrandOptions,
} from '../wiring/open-brand.ts';

export async function printCustomerData(typed: string, options: BrandOptions): Promise<void> {
  const data = await withRecords(await openBrand(options), (db, visit) =>
    db.transaction(async (tx) => {
      const brand = visit.brand.id;
      const email = emailFrom(typed, visit);
      const user = await findUserByEmail(tx, brand, email);
      if (user) {
        const caller = { ...visit, ownerId: user.id, admin: operator() };
        await recordAudit(tx, caller, { action: 'dataExported' });
      }
      return customerData(tx, { brand, customerId: user?.id, email }, visit.now);
    }),
  );
  if (Object.keys(data.records).length === 0) {
    throw new StartupError(`${data.brand} holds nothing about ${typed}.`);
  }
  console.log(JSON.stringify(data, undefined, 2));
}
