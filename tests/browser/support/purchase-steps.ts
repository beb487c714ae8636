// From a price to a policy, as a customer does it.
import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { apiClient } from '../../support/api-client.ts';
import { button, choose, continueTo, expectHeading, openRatedProposal } from './steps.ts';

export const headings = {
  addOns: 'Would you like any extras?',
  account: 'Set up your account',
  summary: 'Check everything before you buy',
  payment: 'Set up your payment',
  covered: /^You're covered, /,
};

export const pounds = (pence?: number) => `£${(pence! / 100).toFixed(2)}`;

/** Buying makes an account, so each buyer on a shared server needs an address of their own. */
export const newEmail = () => `buyer.${randomUUID().slice(0, 8)}@example.com`;

export const payButton = (page: Page) => page.getByRole('button', { name: /^Pay £.* by card$/ });

export const modal = (page: Page, name: string) => page.getByRole('dialog', { name });

export async function openQuote(
  page: Page,
  origin: string,
  alter?: (answers: any) => void,
  example?: string,
) {
  const email = newEmail();
  const withEmail = (answers: any) => {
    answers['contact-details'].email = email;
    alter?.(answers);
  };
  const proposal = await openRatedProposal(page, origin, withEmail, example);
  return { ...proposal, email, url: `${origin}/subscription/proposal/${proposal.code}` };
}

export const named = (lastName: string) => (answers: any) => {
  answers['about-you'].lastName = lastName;
};

export async function confirmDetails(page: Page) {
  await button(page, 'Continue').click();
  await page.getByLabel('These details match').check();
  await button(page, 'Confirm and continue').click();
}

export async function declineAddOns(page: Page) {
  await expectHeading(page, headings.addOns);
  await choose(page, 'Legal expenses', 'No, thanks');
  await choose(page, 'Excess assist', 'No, thanks');
  await button(page, 'Continue').click();
}

export async function quoteToSummary(page: Page) {
  await confirmDetails(page);
  await declineAddOns(page);
  await expectHeading(page, headings.account);
  await continueTo(page, headings.summary);
}

export async function acceptTerms(page: Page, submit = 'Continue to payment') {
  await page.getByLabel('My answers are true').check();
  await page.getByLabel('I have read the documents').check();
  await button(page, submit).click();
}

/** Opens a rated example at its summary, which does the identity check if it has not been done. */
export async function openSummary(
  page: Page,
  origin: string,
  context: string,
  alter?: (answers: any) => void,
  example?: string,
) {
  const quote = await openQuote(page, origin, alter, example);
  await page.goto(`${quote.url}/summary?context=${context}`);
  await expectHeading(page, headings.summary);
  return quote;
}

export async function openCheckout(...given: Parameters<typeof openSummary>) {
  const quote = await openSummary(...given);
  await acceptTerms(given[0]);
  await expectHeading(given[0], headings.payment);
  return quote;
}

export async function expectBought(page: Page, heading: string | RegExp = headings.covered) {
  await expect(page.locator('h1')).toHaveText(heading);
}

export async function giveCard(page: Page, number = '4242 4242 4242 4242') {
  await page.getByLabel('Card number').fill(number);
  await page.getByRole('button', { name: /^(Pay £|Save card)/ }).click();
}

export async function setUpDirectDebit(page: Page, holder = 'Successful Payer') {
  await button(page, 'Set up Direct Debit').click();
  await page.getByLabel('Account holder name').fill(holder);
  await button(page, 'Set up Direct Debit').click();
  await expect(page.getByText('Your Direct Debit is set up')).toBeVisible();
}

/** Gives a way to list the providers' payments that are made from now on. */
export async function watchPayments(origin: string) {
  const list = async (): Promise<any[]> => (await apiClient(origin).get('/sandbox/payments')).body;
  const earlier = new Set((await list()).map(({ paymentId }) => paymentId));
  return async () => (await list()).filter(({ paymentId }) => !earlier.has(paymentId));
}

export const setFault = (origin: string, provider: string, fault: string, calls?: number) =>
  apiClient(origin).post('/sandbox/faults', { provider, fault, calls });
