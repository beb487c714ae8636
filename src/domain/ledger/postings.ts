import type { Pence } from '../money.ts';

export type PaymentSource = 'STRIPE' | 'GOCARDLESS';

export type TransactionType = 'PAYMENT' | 'PAYMENT_REVERSAL';

/** `customer` is what they owe us. A source's book is what that provider holds for us. */
export type Book = 'customer' | PaymentSource;

/** A debit is positive and a credit negative, so the postings of a transaction add up to nothing. */
export interface Posting {
  book: Book;
  amount: Pence;
}

export function paymentPostings(
  type: TransactionType,
  source: PaymentSource,
  paid: Pence,
): Posting[] {
  const amount = type === 'PAYMENT' ? paid : -paid;
  return [
    { book: source, amount },
    { book: 'customer', amount: -amount },
  ];
}
