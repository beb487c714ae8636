import { expect, test } from 'vitest';
import { positionOf, refundsFor, type Money } from './position.ts';

const entry = (type, amount: number, statementNumber = 1) => ({ type, amount, statementNumber });
const payment = (id: string, amount: number, more = {}): Money['payments'][number] => ({
  id,
  amount,
  status: 'SETTLED',
  isRetry: false,
  disputed: 0,
  ...more,
});
const refund = (paymentId: string, amount: number, status, isWithdrawn = false) => ({
  paymentId,
  amount,
  status,
  isWithdrawn,
});

const charge = entry('INVOICE', 5000);
const paid = entry('PAYMENT', -5000);
const billed: Money = {
  entries: [charge],
  statements: [{ amountDue: 5000, isAwaited: false }],
  payments: [],
  refunds: [],
};
const credited = [charge, paid, entry('CREDIT_NOTE', -2000)];

test.each<[string, Partial<Money>, ...number[]]>([
  ['is unpaid', {}, 5000, 5000, 5000],
  ['waits for its day', { statements: [{ amountDue: 5000, isAwaited: true }] }, 5000, 5000, 0],
  ['is being collected', { payments: [payment('a', 5000, { status: 'PENDING' })] }, 5000, 0, 0],
  ['failed', { payments: [payment('a', 5000, { status: 'FAILED' })] }, 5000, 5000, 5000],
  [
    'is being tried again',
    { payments: [payment('a', 5000, { status: 'PENDING', isRetry: true })] },
    5000,
    5000,
    5000,
  ],
  ['is paid', { entries: [charge, paid] }, 0, 0, 0],
  ['is part paid', { entries: [charge, entry('PAYMENT', -3000)] }, 2000, 2000, 2000],
  ['was paid since the statement', { entries: [charge, entry('PAYMENT', -5000, 2)] }, 0, 0, 0],
  ['has a charge yet to be billed', { entries: [charge, paid, entry('INVOICE', 900, 2)] }, 0, 0, 0],
  [
    'was charged back',
    { entries: [charge, paid, entry('PAYMENT_REVERSAL', 5000, 2)] },
    5000,
    5000,
    5000,
  ],
  ['was paid and then reduced', { entries: credited }, -2000, -2000, -2000],
  ['is being refunded', { entries: credited, refunds: [refund('a', 2000, 'PENDING')] }, 0, 0, 0],
])('a bill of £50 that %s', (_name, money, owed, uncollected, overdue) => {
  expect(positionOf({ ...billed, ...money })).toEqual({ owed, uncollected, overdue });
});

test.each<[string, number, object, Money['refunds'], string[]]>([
  ['to the newest payment', 2000, {}, [], ['new 2000']],
  ['to older ones for the rest', 4000, {}, [], ['new 3000', 'old 1000']],
  ['no further than was paid', 9000, {}, [], ['new 3000', 'old 5000']],
  ['past a payment that has not settled', 2000, { status: 'PENDING' }, [], ['old 2000']],
  ['less what is disputed', 2000, { disputed: 2500 }, [], ['new 500', 'old 1500']],
  ['less an earlier refund', 2000, {}, [refund('new', 2200, 'PENDING')], ['new 800', 'old 1200']],
  ['past a payment whose refund failed', 2000, {}, [refund('new', 100, 'FAILED')], ['old 2000']],
  ['despite a withdrawn refund', 2000, {}, [refund('new', 3000, 'FAILED', true)], ['new 2000']],
  ['nowhere when there is none', 0, {}, [], []],
])('a credit goes back %s', (_name, credit, newest, earlier, expected) => {
  const payments = [payment('old', 5000), payment('new', 3000, newest)];
  const refunds = refundsFor(credit, payments, earlier);
  expect(refunds.map((one) => `${one.payment.id} ${one.amount}`)).toEqual(expected);
});
