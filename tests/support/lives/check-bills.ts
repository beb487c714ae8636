// Once the lives are over, the ledger, the statements and a day-by-day sum must all agree.
import { expect } from 'vitest';
import { total } from '../billing.ts';
import { periodsGiven } from './day-by-day.ts';
import { storyOf, type Life } from './life.ts';
import type { World } from './world.ts';

export async function expectLedgerToBalance({ query }: World) {
  const sums = await query(`select sum(amount)::int as sum from ledger_transactions
    left join ledger_postings using (transaction_id) group by transaction_id`);
  expect(new Set(sums.map(({ sum }) => sum))).toEqual(new Set([0]));
}

export async function expectBillsToMatchCover({ today, lives }: World, life: Life) {
  const { customer, cover } = life;
  const [statements, account] = [await customer.statements(), await customer.account()];
  const told = storyOf(life);
  expect(life.policies, told).toHaveLength(cover.terms.length);

  let balance = 0;
  for (const { broughtForwardBalance, carriedForwardBalance, lineItems } of statements) {
    expect(broughtForwardBalance, told).toBe(balance);
    const counted = lineItems.filter(({ status }) => status === 'SETTLED');
    balance += total(counted.map(({ amount }) => amount));
    expect(carriedForwardBalance, told).toBe(balance);
  }

  // A change since the last statement is in the ledger, and shows on the estimate.
  const unbilled = (await customer.estimate())?.lineItems.filter(
    ({ source, descriptionKey, descriptionValue }) =>
      source === 'MTA' || (descriptionKey === 'fee' && descriptionValue !== 'renewal'),
  );
  const isCover = ({ servicePeriodStart, descriptionKey }) =>
    servicePeriodStart && descriptionKey !== 'credit_charge';
  const periods = periodsGiven(cover, today);
  const lines = [...statements.flatMap(({ lineItems }) => lineItems), ...(unbilled ?? [])].filter(
    isCover,
  );
  const invoiced = statements.filter(({ periodStart }) => periodStart);
  // A period that was cancelled on its first day has been invoiced, and must come to nothing.
  const { cancelledFrom } = cover.terms.at(-1)!;
  const given = invoiced.filter(({ periodStart }) => periodStart !== cancelledFrom);
  expect(
    given.map(({ periodStart, periodEnd }) => [periodStart, periodEnd]),
    told,
  ).toEqual(periods.map(({ start, lastDay }) => [start, lastDay]));
  for (const { periodStart, periodEnd } of invoiced) {
    const { cost = 0, isWhole = true } = periods.find(({ start }) => start === periodStart) ?? {};
    const own = lines.filter(({ servicePeriodEnd }) => servicePeriodEnd === periodEnd);
    const prorated = own.filter((line) => !isWhole || line.servicePeriodStart !== periodStart);
    const charged = total(own.map(({ amount }) => amount));
    const what = `${told}From ${periodStart}, ${charged} was charged for ${cost} of cover`;
    expect(Math.abs(charged - cost), what).toBeLessThanOrEqual(prorated.length / 2 + 1e-6);
    const tax = total(own.map(({ taxAmount }) => taxAmount));
    expect(Math.abs(tax - (charged * 12) / 112), what).toBeLessThanOrEqual(own.length / 2);
  }

  const stray = lines.filter(
    (line) => !invoiced.some((one) => one.periodEnd === line.servicePeriodEnd),
  );
  expect(
    stray.filter(({ status }) => status !== 'DRAFT'),
    told,
  ).toEqual([]);
  const posted = (unbilled ?? []).filter((line) => !stray.includes(line));
  expect(balance + total(posted.map(({ amount }) => amount)), told).toBe(
    0 - account.accountBalance,
  );
  // Once an account has closed and its money has stopped moving, no credit is kept and no debt forgotten.
  const { final, lineItems } = statements.at(-1) ?? {};
  if (
    final &&
    lineItems.every(({ status }) => status !== 'PENDING') &&
    !statements.some(({ status }) => status === 'PENDING')
  )
    expect(account.outstandingAmount, told).toBe(balance);
  const isLucky = lives.every(({ email, isUnlucky }) => email !== life.email || !isUnlucky);
  if (isLucky) expect(await customer.mail(/overdue/), told).toEqual([]);
}
