import { expect, test } from 'vitest';
import { samplePolicy } from '../../../tests/support/sample-policy.ts';
import { missingMethodOf } from './payment-problems.ts';

const stopped = { type: 'BACS_DEBIT', status: 'CANCELLED' };

test.each([
  ['ACTIVE', { type: 'CARD', status: 'ACTIVE' }, ['CARD'], undefined],
  ['ACTIVE', undefined, ['CARD'], 'CARD'],
  ['ACTIVE', undefined, ['BACS_DEBIT', 'CARD'], 'BACS_DEBIT'],
  [
    'PENDING',
    { type: 'BACS_DEBIT', status: 'PENDING_CUSTOMER_APPROVAL' },
    ['BACS_DEBIT'],
    undefined,
  ],
  ['ACTIVE', stopped, ['CARD', 'BACS_DEBIT'], 'BACS_DEBIT'],
  ['ACTIVE', stopped, ['CARD'], 'CARD'],
  ['CANCELLED', stopped, ['BACS_DEBIT'], undefined],
  ['LAPSED', undefined, ['CARD'], undefined],
] as const)(
  '%s, paid by %j where %j is offered, lacks %s',
  (status, paymentMethod, offered, missing) => {
    const account: any = { paymentMethod };
    expect(missingMethodOf(account, samplePolicy(status), offered)).toBe(missing);
  },
);
