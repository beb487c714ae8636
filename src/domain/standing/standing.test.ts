import { expect, test } from 'vitest';
import { standingOf } from './standing.ts';

const [start, cancelled, end] = [
  '2027-03-01T09:00:00.000Z',
  '2027-06-09T23:00:00.000Z',
  '2028-03-01T00:00:00.000Z',
];
const midTerm = '2027-05-01';
const cancellation = { terminatedAt: new Date(cancelled), ending: 'CANCELLED' };

function standing(day: string, { policy = {}, account = {}, ...others }: Record<string, any>) {
  const dates = { createdAt: new Date(0), inceptedAt: new Date(start), expiredAt: new Date(end) };
  return standingOf(
    {
      policy: { ...dates, terminatedAt: null, ending: null, autoRenewalEnabled: true, ...policy },
      account: { arrears: [], retry: null, cancelsAt: null, ...account },
      isRenewable: true,
      payments: [],
      hasMethod: true,
      isMonthly: true,
      suspendAfterDays: 14,
      timeZone: 'Europe/London',
      ...others,
    },
    new Date(day),
  );
}

const optedOut = { autoRenewalEnabled: false };
const never = (ending: string) => ({ policy: { terminatedAt: new Date(start), ending } });

test.each([
  ['2027-02-20', {}, 'AUTOMATIC', true, 'starts', start],
  [midTerm, {}, 'AUTOMATIC', true, 'started', start],
  [midTerm, { offer: 'PRICED' }, 'OFFERED', true, 'renews', end],
  [midTerm, { offer: 'PRICED', isRenewable: false }, 'OFFERED', true, 'renews', end],
  [midTerm, { offer: 'REFERRED' }, 'REFERRED', false, 'ends', end],
  [midTerm, { offer: 'REFERRED', policy: optedOut }, 'REFERRED', false, 'ends', end],
  [midTerm, { policy: optedOut }, 'OPTED_OUT', false, 'ends', end],
  [midTerm, { isRenewable: false }, 'NONE', false, 'ends', end],
  [midTerm, { offer: 'PRICED', policy: cancellation }, 'CANCELLED', false, 'ends', cancelled],
  ['2027-07-01', { policy: cancellation }, 'CANCELLED', false, 'ended', cancelled],
  ['2028-03-02', { offer: 'PRICED' }, 'NONE', false, 'ended', end],
  ['2028-03-02', { policy: { ending: 'RENEWED' } }, 'RENEWED', true, 'ended', end],
  [midTerm, never('VOIDED'), 'CANCELLED', false, 'notTakenUp', start],
  ['2027-02-20', never('NTU'), 'CANCELLED', false, 'notTakenUp', start],
])('on %s, cover with %j is %s', (day, facts, renewal, renews, event, at) => {
  expect(standing(day, facts).cover).toMatchObject({ renewal, renews, keyDate: { event, at } });
});

const arrears = [{ amount: 5000, since: '2027-04-20' }];
const notice = '2027-05-10T23:00:00.000Z';
const suspended = { arrears, cancelsAt: new Date(notice) };
const planned = { dueOn: '2027-05-04', notice: { askOn: '2027-05-04', collectOn: '2027-05-07' } };
const debit = (more = {}) => [
  { amount: 5000, status: 'PENDING', isRetry: true, chargeDate: '2027-05-06', ...more },
];
const owing = { overdue: 5000, onItsWay: 0, toPay: 5000 };
const overdue = { ...owing, stage: 'OVERDUE', suspendsAt: '2027-05-03T23:00:00.000Z' };
const coming = { onItsWay: 5000, toPay: 0, collectsOn: '2027-05-06' };

test.each([
  [
    'nothing is owed',
    { payments: debit() },
    { stage: 'UP_TO_DATE', overdue: 0, onItsWay: 0, toPay: 0 },
  ],
  [
    'a retry is planned',
    { account: { arrears, retry: planned } },
    { ...overdue, retriesOn: '2027-05-07' },
  ],
  [
    'the bank has the retry',
    { account: { arrears }, payments: debit() },
    { ...overdue, ...coming },
  ],
  [
    'it has a part',
    { account: { arrears }, payments: debit({ amount: 2000 }) },
    { ...overdue, ...coming, onItsWay: 2000, toPay: 3000 },
  ],
  ['it has another bill', { account: { arrears }, payments: debit({ isRetry: false }) }, overdue],
  ['notice is given', { account: suspended }, { ...owing, stage: 'SUSPENDED', cancelsAt: notice }],
  [
    'a debit follows the notice',
    { account: suspended, payments: debit() },
    { ...owing, ...coming, stage: 'ON_HOLD' },
  ],
  [
    'cover is over',
    { account: suspended, ...never('VOIDED') },
    { ...owing, stage: 'LEFT_OWING', hasPaymentsToCome: false },
  ],
])('the account when %s', (_, facts, payment) => {
  expect(standing(midTerm, facts).payment).toEqual({
    hasMethod: true,
    hasPaymentsToCome: true,
    ...payment,
  });
});
