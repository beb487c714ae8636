// Fees in the ledger. One is never taken out: waiving or returning it posts a credit that names it.
import { isFreeOfFees, openingFees, type FeeCharge, type PostedFee } from '#domain/billing/fees.ts';
import { untaxedPostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import type { Entry } from '#server/money/index.ts';
import { addEntry, type BillingState, type Term } from './state.ts';

type FeeEntry = Entry & { fee: PostedFee };

const isFee = (entry: Entry): entry is FeeEntry => entry.fee !== null;

const isFree = ({ policy, product }: Term): boolean =>
  isFreeOfFees(policy, product.definition.formats.timeZone);

/** The fees that have been charged and not given back. */
export function standingFees({ entries }: BillingState): FeeEntry[] {
  const fees = entries.filter(isFee);
  const undone = new Set(fees.map(({ fee }) => fee.undoes?.transactionId));
  return fees.filter(({ fee, transactionId }) => !fee.undoes && !undone.has(transactionId));
}

/** A term's purchase or renewal fees, until they are posted. */
export function feesToOpen({ entries }: Pick<BillingState, 'entries'>, term: Term): FeeCharge[] {
  const [sold] = term.versions;
  if (!sold || isFree(term)) return [];
  return openingFees(term.product, sold.state).filter(
    ({ id }) => !entries.some(({ fee }) => fee?.policyId === term.policy.policyId && fee.id === id),
  );
}

export function feesToReturn(billing: BillingState, term: Term): FeeEntry[] {
  if (!isFree(term)) return [];
  return standingFees(billing).filter(({ fee }) => fee.policyId === term.policy.policyId);
}

function postFee(
  billing: BillingState,
  fee: PostedFee,
  amount: Pence,
  adjustmentId?: string,
): Promise<Entry> {
  return addEntry(
    billing,
    {
      type: amount > 0 ? 'INVOICE' : 'CREDIT_NOTE',
      effectiveAt: billing.visit.now,
      statementNumber: billing.statements.length + 1,
      fee,
      adjustmentId,
    },
    untaxedPostings('fees', amount),
  );
}

export async function giveBackFee(
  billing: BillingState,
  { fee, amount, transactionId }: FeeEntry,
  as: 'waived' | 'returned',
  adjustmentId?: string,
): Promise<void> {
  await postFee(billing, { ...fee, undoes: { transactionId, as } }, -amount, adjustmentId);
}

/** One that was waived beforehand is charged and credited, so that the ledger shows every waiver. */
export async function chargeFees(
  billing: BillingState,
  policyId: string,
  fees: readonly FeeCharge[],
  adjustmentId?: string,
): Promise<void> {
  for (const { id, on, amount, waived } of fees) {
    const fee = { id, on, policyId };
    const entry = await postFee(billing, fee, amount, adjustmentId);
    if (waived) await giveBackFee(billing, { ...entry, fee }, 'waived', adjustmentId);
  }
}
