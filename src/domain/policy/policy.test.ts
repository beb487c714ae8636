import { expect, test } from 'vitest';
import { canCancel, isKnownReason, latestCancellationDay, terminateFrom } from './cancellation.ts';
import { policyStatus } from './policy.ts';

const policy = {
  createdAt: new Date('2027-05-20T10:00Z'),
  inceptedAt: new Date('2027-05-31T23:00Z'),
  expiredAt: new Date('2028-05-31T23:00Z'),
  terminatedAt: null,
  ending: null,
};
const at = (instant) => ({ now: new Date(instant), timeZone: 'Europe/London' });
const ended = (ending, instant) => ({
  ...policy,
  ending,
  terminatedAt: instant && new Date(instant),
});
const cancelled = ended('CANCELLED', '2027-09-01T00:00Z');

test.each([
  ['PENDING', policy, '2027-05-31T22:59Z'],
  ['ACTIVE', policy, '2027-05-31T23:00Z'],
  ['LAPSED', policy, '2028-05-31T23:00Z'],
  ['ACTIVE', cancelled, '2027-08-31T23:59Z'],
  ['CANCELLED', cancelled, '2027-09-01T00:00Z'],
  ['NTU', ended('NTU', '2027-05-31T23:00Z'), '2027-05-21T00:00Z'],
  ['VOIDED', ended('VOIDED', '2027-05-31T23:00Z'), '2027-06-02T00:00Z'],
  ['ACTIVE', ended('RENEWED', null), '2028-05-31T22:59Z'],
  ['RENEWED', ended('RENEWED', null), '2028-05-31T23:00Z'],
])('%s', (status, life, instant) => expect(policyStatus(life, new Date(instant))).toBe(status));

const standard = { rule: 'Standard', reasons: [] };
const coolingOff = (start) => ({ rule: 'CoolingOff', start, days: 14, reasons: [] });

test.each([
  ['Standard, at any time', standard, policy, '2028-05-31T12:00Z', true],
  ['Standard, once it is ending', standard, cancelled, '2027-08-01T12:00Z', false],
  ['Standard, once it has lapsed', standard, policy, '2028-06-01T12:00Z', false],
  [
    'CoolingOff, 13 days after inception',
    coolingOff('Inception'),
    policy,
    '2027-06-14T22:59Z',
    true,
  ],
  [
    'CoolingOff, 14 days after inception',
    coolingOff('Inception'),
    policy,
    '2027-06-14T23:00Z',
    false,
  ],
  ['CoolingOff, 13 days after buying', coolingOff('Bind'), policy, '2027-06-02T12:00Z', true],
  ['CoolingOff, 14 days after buying', coolingOff('Bind'), policy, '2027-06-03T12:00Z', false],
])('%s', (_name, settings, life, instant, allowed) =>
  expect(canCancel(settings, life, at(instant))).toBe(allowed),
);

test.each([
  [30, '2027-07-01T12:00Z', '2027-07-31'],
  [undefined, '2027-07-01T12:00Z', '2027-07-02'],
  [30, '2027-05-21T12:00Z', '2027-05-22'],
  [30, '2028-05-20T12:00Z', '2028-05-31'],
])('with daysToDefer %s, on %s, cover can end as late as %s', (daysToDefer, instant, day) => {
  expect(latestCancellationDay({ ...standard, daysToDefer }, policy, at(instant))).toBe(day);
});

test.each([
  ['2027-07-05', '2027-07-04T23:00:00.000Z'],
  ['2027-07-01', '2027-07-01T12:00:00.000Z'],
  ['2027-06-01', '2027-07-01T12:00:00.000Z'],
])('asked on 1 July to end on %s, cover ends at %s', (day, instant) => {
  expect(terminateFrom(policy, at('2027-07-01T12:00Z'), day).terminatedAt.toISOString()).toBe(
    instant,
  );
});

test('Other is always a reason, with or without its text', () => {
  const known = (reason) => isKnownReason({ ...standard, reasons: ['Price'] }, reason);
  expect(
    ['Price', 'Other', 'Other|', 'Other|a|b', 'Price|x', 'Whim', undefined].map(known),
  ).toEqual([true, true, true, true, false, false, false]);
});
