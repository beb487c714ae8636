// A card or mandate pays for the quote that it was set up or chosen for, and for no other.
import { and, eq, inArray, ne } from 'drizzle-orm';
import { companyOf, identityOf } from '#domain/purchase/policyholder.ts';
import type { PaymentMethodType } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Database } from '#server/platform/index.ts';
import type { OpenProposal } from '#server/quotes/index.ts';
import { methodsOf } from './methods.ts';
import {
  mandateFlows,
  paymentMethods,
  quoteMethods,
  type MethodRow,
  type QuoteToPay,
} from './tables.ts';

/** A quote that is rewritten for somebody else is no longer the one that its payer agreed to. */
export function quoteToPay({ row, product }: OpenProposal): QuoteToPay {
  const { firstName, lastName, dateOfBirth } = identityOf(product, row.state);
  const person = `${firstName} ${lastName} ${dateOfBirth}`;
  const company = companyOf(product, row.state);
  return {
    proposalCode: row.proposalCode,
    policyholder: company ? `${person} for ${company}` : person,
  };
}

export async function payQuoteWith(
  tx: Database,
  quote: QuoteToPay,
  { id, type }: MethodRow,
): Promise<void> {
  const values = { ...quote, type, methodId: id };
  await tx
    .insert(quoteMethods)
    .values(values)
    .onConflictDoUpdate({ target: [quoteMethods.proposalCode, quoteMethods.type], set: values });
}

export async function methodOfQuote(
  db: Database,
  proposal: OpenProposal,
  type: PaymentMethodType,
): Promise<MethodRow | undefined> {
  const { proposalCode, policyholder } = quoteToPay(proposal);
  const [link] = await db
    .select({ method: paymentMethods })
    .from(quoteMethods)
    .innerJoin(paymentMethods, eq(paymentMethods.id, quoteMethods.methodId))
    .where(
      and(
        eq(quoteMethods.proposalCode, proposalCode),
        eq(quoteMethods.type, type),
        eq(quoteMethods.policyholder, policyholder),
        ne(paymentMethods.status, 'CANCELLED'),
      ),
    );
  return link?.method;
}

/** A browser may be shared, so only a signed-in user, in person, can put their method to a new use. */
export async function choosableMethods(
  db: Database,
  { brand, user, admin }: Caller,
  type?: PaymentMethodType,
): Promise<MethodRow[]> {
  if (!user || admin) return [];
  const held = await methodsOf(db, { brand: brand.id, ownerId: user.id }, type);
  return held.filter(({ status }) => status !== 'CANCELLED');
}

/** What a visitor has set up for a quote, or is setting up, goes with it into their account. */
export async function moveQuoteMethods(
  tx: Database,
  proposalCode: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  await tx
    .update(mandateFlows)
    .set({ ownerId: to })
    .where(and(eq(mandateFlows.proposalCode, proposalCode), eq(mandateFlows.ownerId, from)));
  const ofQuote = tx
    .select({ id: quoteMethods.methodId })
    .from(quoteMethods)
    .where(eq(quoteMethods.proposalCode, proposalCode));
  await tx
    .update(paymentMethods)
    .set({ ownerId: to })
    .where(and(inArray(paymentMethods.id, ofQuote), eq(paymentMethods.ownerId, from)));
}
