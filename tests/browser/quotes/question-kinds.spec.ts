import { questionKinds } from '../../support/question-kinds.ts';
import { acceptedFiles } from '../../support/sample-files.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { openQuote } from '../support/purchase-steps.ts';
import { button, priceOn } from '../support/steps.ts';

test('ticks, pence and a file outlast a reload, and are saved', async ({ page, ownServer }) => {
  const { url } = await openQuote(page, (await ownServer(questionKinds)).url);
  await page.goto(`${url}/disclosure/your-car`);
  await page.getByLabel('An alarm').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await page.getByLabel('Who fitted the tracker?').fill('Beacon Ltd');
  await expect(page.getByRole('note')).toHaveText('We may ask Beacon Ltd for a certificate.');

  await button(page, 'Add tool').click();
  await page.getByLabel('What is it?').fill('drill');
  await page.getByLabel('What is the drill worth?').fill('1,234.5');
  await expect(page.getByLabel('Your tools come to')).toHaveText('£1,234.50');
  const receipt = page.getByLabel('Receipt', { exact: true });
  const choose = (name: string) =>
    receipt.setInputFiles({ name, mimeType: 'application/pdf', buffer: acceptedFiles.pdf });
  await choose('drill.png');
  await expect(receipt).toHaveAccessibleDescription(/doesn't match its name/);
  await checkScreen(page, 'question-kinds-refused');
  await choose('drill.pdf');
  await expect(button(page, 'Download drill.pdf')).toBeVisible();

  await page.reload();
  const download = page.waitForEvent('download');
  await button(page, 'Download drill.pdf').click();
  expect((await download).suggestedFilename()).toBe('drill.pdf');
  await checkScreen(page, 'question-kinds');
  await button(page, 'Confirm tool').click();
  await button(page, 'Continue').click();
  await page.waitForURL(/about-you/);
  await page.goto(url);
  await expect(priceOn(page)).toContainText('£50');
});
