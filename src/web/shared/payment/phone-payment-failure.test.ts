import { expect, test } from 'vitest';
import { ApiError } from '#web/api/client/api-error.ts';
import { describeFailure } from './phone-payment-failure.ts';

test.each([
  [400, 'timeout', 'Too old.', undefined, 'phonePayment.failures.timeout'],
  [402, 'incomplete', 'Not done.', undefined, 'phonePayment.failures.incomplete'],
  [402, 'card-declined', 'Declined.', 'lost_card', 'Declined. (lost_card)'],
  [400, 'unknown-token', 'No such token.', undefined, 'No such token.'],
  [400, 'other', '', undefined, 'phonePayment.failures.unknown'],
  [410, 'adjustment-gone', 'Too late.', undefined, undefined],
  [402, 'outstanding-balance', 'Another policy owes.', undefined, 'Another policy owes.'],
])('%i %s', (status, code, detail, declineCode, told) => {
  const problem = { type: 'about:blank', title: '', status, code, detail, declineCode };
  expect(describeFailure(new ApiError(status, problem), String)).toBe(told);
});
