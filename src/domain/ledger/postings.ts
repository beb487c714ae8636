import type { LedgerTransaction, StatementLineType } from '#schemas/generated/api.ts';
import type { Pence } from '../money.ts';

export type PaymentSource = 'STRIPE' | 'GOCARDLESS';

export type PaymentType = Extract<StatementLineType, `${'PAYMENT' | 'REFUND'}${string}`>;

export function movesMoney(type: StatementLineType): boolean {
  return type.startsWith('PAYMENT') || type.startsWith('REFUND');
}

/** `customer` is what they owe us. A source's book is what that provider holds for us. */
export type Book = LedgerTransaction['postings'][number]['book'];

/** A debit is positive and a credit negative, so the postings of a transaction add up to nothing. */
export interface Posting {
  book: Book;
  amount: Pence;
}

export function paymentPostings(
  type: PaymentType,
  source: PaymentSource | 'bank',
  paid: Pence,
): Posting[] {
  const amount = type === 'PAYMENT' || type === 'REFUND_REVERSAL' ? paid : -paid;
  return [
    { book: source, amount },
    { book: 'customer', amount: -amount },
  ];
}

/** With tax included. A credit is negative. */
export interface Charge {
  amount: Pence;
  taxAmount: Pence;
  /** The share of it that is owed as commission. The customer pays the same with or without. */
  commission?: Pence;
}

export function chargePostings({ amount, taxAmount, commission }: Charge): Posting[] {
  const postings: Posting[] = [
    { book: 'customer', amount },
    { book: 'premium', amount: taxAmount - amount },
    { book: 'tax', amount: 0 - taxAmount },
  ];
  if (!commission) return postings;
  return [
    ...postings,
    { book: 'commission', amount: commission },
    { book: 'commission_payable', amount: -commission },
  ];
}

/** What is not premium has no tax and earns no commission. */
export function untaxedPostings(
  book: 'fees' | 'credit_charges' | 'deposits' | 'goodwill',
  amount: Pence,
): Posting[] {
  return [
    { book: 'customer', amount },
    { book, amount: -amount },
  ];
}

/** A negative amount takes a write-off back. */
export function writeOffPostings(amount: Pence): Posting[] {
  return [
    { book: 'written_off', amount },
    { book: 'customer', amount: -amount },
  ];
}
