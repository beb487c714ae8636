import { expect, test } from 'vitest';
import { missingMethodOf } from './missing-method.ts';

const lacking = { hasPaymentsToCome: true, hasMethod: false };

test.each([
  [{ ...lacking, hasMethod: true }, 'CARD', ['CARD'], undefined],
  [lacking, undefined, ['CARD'], 'CARD'],
  [lacking, undefined, ['BACS_DEBIT', 'CARD'], 'BACS_DEBIT'],
  [lacking, 'BACS_DEBIT', ['CARD', 'BACS_DEBIT'], 'BACS_DEBIT'],
  [lacking, 'BACS_DEBIT', ['CARD'], 'CARD'],
  [{ ...lacking, hasPaymentsToCome: false }, 'BACS_DEBIT', ['BACS_DEBIT'], undefined],
] as const)(
  '%j, last paid by %s where %j is offered, lacks %s',
  (standing, type, offered, missing) => {
    const account: any = { standing, paymentMethod: type && { type } };
    expect(missingMethodOf(account, offered)).toBe(missing);
  },
);
