import type { Locator, Page } from '@playwright/test';
import { apiClient, pricedProposal } from '../../support/api-client.ts';
import { expect } from './fixtures.ts';

/** Gives the browser a priced quote with the standard answers, and opens one of its sections. */
export async function openSection(
  page: Page,
  origin: string,
  section: string,
  alter?: (answers: any) => void,
) {
  const { accessToken } = (await apiClient(origin).post('/api/session')).body;
  const client = apiClient(origin, accessToken);
  const proposal = await pricedProposal(client, alter);
  const [{ productUrlName }] = (await client.get('/api/site')).body.schemes;
  await page.context().addCookies([{ name: 'cookieConsent', value: 'false', url: origin }]);
  await page.addInitScript(
    (token) => localStorage.setItem('coverform.anonymousToken', token),
    accessToken,
  );
  const open = async (id: string) => {
    await page.goto(`${origin}/${productUrlName}/proposal/${proposal.code}/disclosure/${id}`);
    await page.locator('.cf-form').waitFor();
  };
  await open(section);

  const question = (name: string, within: Page | Locator = page) =>
    within.locator(`[data-question="${name}"]`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const submit = page.locator('.cf-form button[type="submit"]');

  return {
    today: proposal.today,
    read: proposal.read,
    open,
    question,
    button,
    submit,
    box: (name: string) => question(name).locator('input'),
    error: (name: string) => question(name).locator('.cf-error'),
    choose: (name: string, option: string, within?: Locator) =>
      question(name, within).getByRole('radio', { name: option, exact: true }).check(),
    async fillDate(name: string, date: string, within?: Locator) {
      for (const [at, part] of date.split(' ').entries())
        await question(name, within).locator('input').nth(at).fill(part);
    },
    /** Playwright will not click an aria-disabled button, which a person can. */
    tryToSubmit: () => submit.press('Enter'),
    /** Submits, and gives the value sent for each path. */
    async save(): Promise<Record<string, any>> {
      const from = page.url();
      const saving = page.waitForResponse((response) => response.request().method() === 'PATCH');
      await submit.click();
      const response = await saving;
      expect(response.status()).toBe(200);
      await expect(page).not.toHaveURL(from);
      const { changes } = response.request().postDataJSON();
      return Object.fromEntries(changes.map(({ update }) => [update?.path, update?.value]));
    },
  };
}
