import { expect, test } from 'vitest';
import { chargePostings, paymentPostings, writeOffPostings, type Posting } from './postings.ts';

const byBook = (postings: Posting[]) =>
  Object.fromEntries(postings.map(({ book, amount }) => [book, amount]));

test.each([
  ['PAYMENT', 'STRIPE', { STRIPE: 5600, customer: -5600 }],
  ['PAYMENT', 'GOCARDLESS', { GOCARDLESS: 5600, customer: -5600 }],
  ['PAYMENT_REVERSAL', 'GOCARDLESS', { GOCARDLESS: -5600, customer: 5600 }],
  ['REFUND', 'STRIPE', { STRIPE: -5600, customer: 5600 }],
  ['REFUND_REVERSAL', 'STRIPE', { STRIPE: 5600, customer: -5600 }],
] as const)('a %s of £56 through %s', (type, source, books) => {
  expect(byBook(paymentPostings(type, source, 5600))).toEqual(books);
});

test.each([
  ['a charge', 5600, 600, { customer: 5600, premium: -5000, tax: -600 }],
  ['a credit', -5600, -600, { customer: -5600, premium: 5000, tax: 600 }],
  ['a charge too small for tax', 4, 0, { customer: 4, premium: -4, tax: 0 }],
])('%s is split between premium and tax', (_name, amount, taxAmount, books) => {
  expect(byBook(chargePostings({ amount, taxAmount }))).toEqual(books);
});

test.each([
  ['clears a debt', 25, { written_off: 25, customer: -25 }],
  ['can be taken back', -25, { written_off: -25, customer: 25 }],
])('a write-off %s', (_name, amount, books) => {
  expect(byBook(writeOffPostings(amount))).toEqual(books);
});
