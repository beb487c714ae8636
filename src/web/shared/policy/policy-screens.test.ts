import { expect, test } from 'vitest';
import { samplePolicy, terminatedAt } from '#tests/support/sample-policy.ts';
import { redirectsOf, screensOf, tabsOf } from './policy-screens.ts';

const live = 'cancel cancellation-confirmation uploads';

test.each([
  ['ACTIVE', 'details documents billing claims', live],
  ['PENDING', 'details documents billing claims', live],
  ['CANCELLED', 'billing claims', 'cancellation-confirmation'],
  ['LAPSED', 'billing claims', 'cancellation-confirmation'],
  ['VOIDED', 'billing', 'cancellation-confirmation'],
  ['NTU', 'billing', 'cancellation-confirmation'],
  ['RENEWED', '', ''],
])('%s has the tabs "%s" and, without management, the screens "%s"', (status, tabs, screens) => {
  expect(tabsOf(samplePolicy(status)).join(' ')).toBe(tabs);
  expect(screensOf(samplePolicy(status)).join(' ')).toBe(screens);
});

test.each(['ACTIVE', 'PENDING'])('management adds three screens to %s', (status) => {
  expect(screensOf(samplePolicy(status, {}, { management: {} })).join(' ')).toBe(
    `${live} management excess add-ons`,
  );
});

test.each([
  ['ACTIVE', ['details', 'documents', 'claims']],
  ['LAPSED', ['claims']],
  ['NTU', []],
])('a DRIVEAWAY policy that is %s has no billing tab', (status, tabs) => {
  expect(tabsOf(samplePolicy(status, {}, { kind: 'DRIVEAWAY' }))).toEqual(tabs);
});

test('an active policy with a termination date has no details tab', () => {
  expect(tabsOf(samplePolicy('ACTIVE', { terminatedAt }))).toEqual([
    'documents',
    'billing',
    'claims',
  ]);
});

test('a path under a tab leads to that tab, or to the policy when it has no such tab', () => {
  expect(redirectsOf(samplePolicy('VOIDED')).map(({ from, to }) => `${from} ${to}`.trim())).toEqual(
    ['details/*', 'documents/*', 'billing/* /billing', 'claims/*', 'policy-details/*', 'cancel/*'],
  );
  expect(redirectsOf(samplePolicy('ACTIVE'))).toContainEqual({
    from: 'policy-details/*',
    to: '/details',
  });
});
