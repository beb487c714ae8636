import { expect, type Page } from '@playwright/test';
import { mailedCode } from '../../support/sign-in/sign-in-client.ts';

export const accountMenu = (page: Page) => page.getByRole('button', { name: 'Your account' });

/** From the provider's first page, back to the app as that user. */
export async function enterCode(page: Page, email: string, landmark = accountMenu(page)) {
  await expect(page).toHaveURL(/\/auth\/sign-in\//);
  await page.getByLabel('Email address').fill(email);
  await page.getByRole('button', { name: 'Send my code' }).click();
  await expect(page.getByRole('heading', { name: 'Check your email' })).toBeVisible();
  const code = await mailedCode(new URL(page.url()).origin, email);
  await page.getByLabel('Verification code').fill(code);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(landmark).toBeVisible();
}

/** Signs in from the open page of the app, or from home when none is open, and returns there. */
export async function signIn(page: Page, email: string) {
  if (page.url() === 'about:blank') await page.goto('/');
  if (!page.url().includes('/auth/sign-in/')) {
    await page.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
  }
  await enterCode(page, email);
}

export async function signOut(page: Page) {
  await accountMenu(page).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('banner').getByRole('button', { name: 'Sign in' })).toBeVisible();
}
