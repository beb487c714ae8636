import { expect, test } from 'vitest';
import { samplePolicy } from '../../../../tests/support/sample-policy.ts';
import { paymentProblemsOf } from './payment-problems.ts';

test.each([
  ['ACTIVE', 'CARD', [], 0, []],
  ['ACTIVE', undefined, [], 0, ['noCard']],
  ['ACTIVE', 'BACS_DEBIT', ['ACTIVE'], 0, []],
  ['PENDING', 'BACS_DEBIT', ['PENDING_CUSTOMER_APPROVAL', 'CANCELLED'], 0, []],
  ['ACTIVE', 'BACS_DEBIT', ['CANCELLED'], 500, ['outstanding', 'noDirectDebit']],
  ['CANCELLED', 'BACS_DEBIT', ['CANCELLED'], 500, ['outstanding']],
  ['LAPSED', undefined, [], 0, []],
])(
  '%s, paid by %s, with mandates %j and %ip overdue has the alerts %j',
  (status, paymentMethodType, statuses, outstandingAmount, alerts) => {
    const account: any = { accountCode: 'P1', paymentMethodType, outstandingAmount };
    const mandates: any = statuses.map((mandateStatus) => ({ status: mandateStatus }));
    expect(paymentProblemsOf(account, [samplePolicy(status)], mandates)).toEqual(alerts);
  },
);
