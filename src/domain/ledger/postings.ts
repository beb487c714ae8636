import type { StatementLineType } from '#schemas/generated/api.ts';
import type { Pence } from '../money.ts';

export type PaymentSource = 'STRIPE' | 'GOCARDLESS';

export type PaymentType = Extract<StatementLineType, `${'PAYMENT' | 'REFUND'}${string}`>;

export function movesMoney(type: StatementLineType): boolean {
  return type.startsWith('PAYMENT') || type.startsWith('REFUND');
}

/** `customer` is what they owe us. A source's book is what that provider holds for us. */
export type Book = 'customer' | 'premium' | 'tax' | 'written_off' | PaymentSource;

/** A debit is positive and a credit negative, so the postings of a transaction add up to nothing. */
export interface Posting {
  book: Book;
  amount: Pence;
}

export function paymentPostings(type: PaymentType, source: PaymentSource, paid: Pence): Posting[] {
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
}

export function chargePostings({ amount, taxAmount }: Charge): Posting[] {
  return [
    { book: 'customer', amount },
    { book: 'premium', amount: taxAmount - amount },
    { book: 'tax', amount: 0 - taxAmount },
  ];
}

/** A negative amount takes a write-off back. */
export function writeOffPostings(amount: Pence): Posting[] {
  return [
    { book: 'written_off', amount },
    { book: 'customer', amount: -amount },
  ];
}
