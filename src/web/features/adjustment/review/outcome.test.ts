import { expect, test } from 'vitest';
import {
  kindOfLine,
  methodOf,
  paymentFailureOf,
  priceAt,
  resultOf,
  settlementOf,
} from './outcome.ts';

const quoteOn = (type, premiumBreakdown: object[] = []): any => ({
  availablePaymentSchedules: [{ type, active: true, premiumBreakdown }],
});

test.each([
  ['MONTHLY', 0, {}, 'none'],
  ['MONTHLY', 487, {}, 'nextBill'],
  ['MONTHLY', -487, {}, 'credit'],
  ['MONTHLY', -1613, { ending: 'CANCELLED' }, 'refund'],
  ['MONTHLY', 0, { ending: 'NTU' }, 'none'],
  ['SINGLE_PAYMENT', 2880, { paymentRequired: true }, 'card'],
  ['SINGLE_PAYMENT', 12, {}, 'owed'],
  ['SINGLE_PAYMENT', -2880, {}, 'refund'],
])('on %s, %i pence with %j is settled as %s', (type, amountDue, rest, settlement) => {
  const adjustment: any = { amountDue, previousPolicyVersion: { quote: quoteOn(type) }, ...rest };
  expect(settlementOf(adjustment)).toBe(settlement);
});

test.each<[any, string]>([
  [{ confirmed: true, deferred: false, verificationClear: true }, 'immediate'],
  [{ confirmed: true, deferred: true, verificationClear: true }, 'deferred'],
  [{ confirmed: false, deferred: true, verificationClear: true }, 'technical'],
  [{ confirmed: false, deferred: false, verificationClear: false }, 'restricted'],
])('the result of %j is %s', (adjustment, result) => {
  expect(resultOf(adjustment)).toBe(result);
});

test.each([
  ['adjustment-gone', 'gone'],
  ['payment-required', 'unpaid'],
  [undefined, 'unknown'],
])('back from the card page, the problem %s means %s', (code, failure) => {
  expect(paymentFailureOf(code)).toBe(failure);
});

test.each([
  ['2027-05-31T22:59:00Z', 4500],
  ['2027-05-31T23:00:00Z', 5000],
])('£50 less £5 until June is, at %s, %i pence', (instant, price) => {
  const lines = [{ totalPremium: 5000 }, { totalPremium: -500, endAt: '2027-05-31T23:00:00.000Z' }];
  expect(priceAt(quoteOn('MONTHLY', lines), instant)).toBe(price);
});

test.each([
  [['legal NEW'], 'added', 'added'],
  [['legal OLD'], 'removed', 'removed'],
  [['main OLD', 'main NEW', 'legal NEW'], 'OLD NEW added', 'method'],
])('the lines %j are shown as "%s", and explained as %s', (given, kinds, method) => {
  const lines: any[] = given
    .map((line) => line.split(' '))
    .map(([coverGroup, side]) => ({ coverGroup, side }));
  expect(lines.map((line) => kindOfLine(line, lines)).join(' ')).toBe(kinds);
  expect(methodOf(lines)).toBe(method);
});
