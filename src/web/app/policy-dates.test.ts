import { expect, test } from 'vitest';
import {
  expiredAt,
  inceptedAt,
  samplePolicy,
  terminatedAt,
} from '../../../tests/support/sample-policy.ts';
import { endOf, keyDateOf, showsEnd } from './policy-dates.ts';

test.each([
  ['LAPSED', { terminatedAt }, expiredAt],
  ['CANCELLED', { terminatedAt }, terminatedAt],
  ['VOIDED', { terminatedAt }, inceptedAt],
  ['NTU', { terminatedAt }, inceptedAt],
  ['ACTIVE', { terminatedAt }, terminatedAt],
  ['ACTIVE', {}, expiredAt],
  ['PENDING', {}, expiredAt],
  ['RENEWED', {}, expiredAt],
])('%s with %j ends at %s', (status, detail, end) => {
  expect(endOf(samplePolicy(status, detail))).toBe(end);
});

test.each([
  ['ACTIVE', {}, {}, 'started', inceptedAt],
  ['ACTIVE', { terminatedAt }, {}, 'ends', terminatedAt],
  ['ACTIVE', { autoRenewalEnabled: false }, {}, 'ends', expiredAt],
  ['ACTIVE', { renewalStopped: true }, {}, 'ends', expiredAt],
  ['ACTIVE', {}, { management: { inRenewalWindow: true } }, 'renews', expiredAt],
  ['PENDING', {}, {}, 'starts', inceptedAt],
  ['CANCELLED', { terminatedAt }, {}, 'ended', terminatedAt],
  ['LAPSED', {}, {}, 'ended', expiredAt],
  ['VOIDED', {}, {}, 'notTakenUp', inceptedAt],
  ['NTU', {}, {}, 'notTakenUp', inceptedAt],
])('the card of %s with %j %j says "%s"', (status, detail, others, event, at) => {
  expect(keyDateOf(samplePolicy(status, detail, others))).toEqual({ event, at });
});

test.each([
  ['SUBSCRIPTION', {}, false],
  ['SUBSCRIPTION', { autoRenewalEnabled: false }, true],
  ['ANNUAL', {}, true],
  ['DRIVEAWAY', {}, true],
])('%s with %j shows its end: %s', (kind, detail, shown) => {
  expect(showsEnd(samplePolicy('ACTIVE', detail, { kind }))).toBe(shown);
});
