import { expect, type Page } from '@playwright/test';
import { button } from './steps.ts';

export const adminBar = (page: Page) => page.getByRole('navigation', { name: 'Admin' });

export async function findCustomer(page: Page, detail: string) {
  await page.getByLabel('User ID or other detail').fill(detail);
  await button(page, 'Find customer').click();
}

/** From the admin's home to the file of the one customer who matches. */
export async function actFor(page: Page, detail: string) {
  await findCustomer(page, detail);
  await page.getByRole('button', { name: /^Select / }).click();
  await expect(adminBar(page)).toContainText('Acting for');
}

/** Ends on the work queue, holding every permission. */
export async function becomeDemoAdmin(page: Page, origin = '') {
  await page.goto(`${origin}/`);
  await page.getByRole('button', { name: /demo admin/ }).click();
  await expect(adminBar(page)).toBeVisible();
}
