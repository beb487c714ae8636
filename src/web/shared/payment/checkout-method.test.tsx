import { beforeEach, expect, test } from 'vitest';
import { rememberCheckoutMethod, wantedCheckoutMethod } from './checkout-method.ts';

beforeEach(() => sessionStorage.clear());

test.each([
  [['?context=CARD'], 'CARD'],
  [['?context=direct_debit'], 'DIRECT_DEBIT'],
  [['?context=CARD', ''], 'CARD'],
  [['?context=CARD', '?context=DUAL', ''], 'DUAL'],
  [['?context=CARD', '?context=CHEQUE'], 'CARD'],
  [['?context=CHEQUE'], undefined],
])('after page loads with %j the method is %s', (queries, method) => {
  for (const query of queries) rememberCheckoutMethod(query);
  expect(wantedCheckoutMethod()).toBe(method);
});
