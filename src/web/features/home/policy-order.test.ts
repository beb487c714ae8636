import { expect, test } from 'vitest';
import { samplePolicy } from '../../../../tests/support/sample-policy.ts';
import { policiesToShow } from './policy-order.ts';

test('policies are ordered by status, then newest first, and a renewed one is left out', () => {
  const held =
    'NTU 2029,RENEWED 2026,LAPSED 2025,ACTIVE 2026,VOIDED 2024,PENDING 2028,CANCELLED 2023,ACTIVE 2027';
  const policies = held.split(',').map((name) => {
    const [status, year] = name.split(' ');
    return samplePolicy(status, { inceptedAt: `${year}-03-01T00:00:00Z` }, { policyNumber: name });
  });
  expect(
    policiesToShow(policies)
      .map(({ policyNumber }) => policyNumber)
      .join(),
  ).toBe('ACTIVE 2027,ACTIVE 2026,PENDING 2028,CANCELLED 2023,LAPSED 2025,VOIDED 2024,NTU 2029');
});
