import { expect, test } from 'vitest';
import { samplePolicy } from '../../../../tests/support/sample-policy.ts';
import { cancellationForm, cancellationRequest } from './cancellation-form.ts';

const reasons = [{ code: 'Price' }, { code: 'Other' }];

test.each([
  ['ACTIVE', { reasons, latestDate: '2027-04-21' }, 'reason details when date'],
  ['ACTIVE', { reasons: [], latestDate: '2027-04-21' }, 'when date'],
  ['ACTIVE', { reasons, latestDate: '2027-03-22' }, 'reason details'],
  ['ACTIVE', { reasons }, 'reason details'],
  ['PENDING', { reasons, latestDate: '2027-03-23' }, 'reason details'],
])('%s with %j is asked "%s"', (status, cancellation, asked) => {
  const { inputs } = cancellationForm(samplePolicy(status, {}, { cancellation }));
  expect(inputs.map(({ name }) => name).join(' ')).toBe(asked);
});

test.each([
  [{ reason: 'Price', when: 'now' }, 'Price', undefined],
  [{ reason: 'Other', details: null }, 'Other', undefined],
  [{ reason: 'Other', details: 'Moving', date: '2027-04-01' }, 'Other|Moving', '2027-04-01'],
  [{}, undefined, undefined],
])('%j is sent as the reason %s, from %s', (answers, reason, effectiveAt) => {
  expect(cancellationRequest('p', answers)).toEqual({
    policyId: 'p',
    adjustmentType: 'CAN',
    reason,
    effectiveAt,
  });
});
