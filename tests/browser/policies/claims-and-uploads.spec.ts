import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { apiClient } from '../../support/api-client.ts';
import { onlineClaims, reportClaim } from '../../support/claims.ts';
import { policyholder } from '../../support/policy.ts';
import { acceptedFiles, pdfOf } from '../../support/sample-files.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { accountMenu, enterCode } from '../support/sign-in-steps.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const file = (name: string, buffer = acceptedFiles.pdf) => ({
  name,
  buffer,
  mimeType: 'application/pdf',
});

test('a policyholder uploads proof, and is told why each other file was left out', async ({
  page,
  server,
}) => {
  const { email, policyId, client } = await policyholder(server.url, undefined, {
    email: 'uploads@example.com',
  });
  const path = `/subscription/policy/${policyId}`;
  await page.goto(`${path}/claims`);
  await enterCode(page, email);
  await expect(page.getByRole('heading', { name: 'No claims on this policy' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'How to make a claim' })).toContainText(
    '020 7946 0100',
  );
  await expect(button(page, 'Start a claim online')).toHaveCount(0);
  await page.goto(`${path}/uploads/selfie`);
  await link(page, 'Proof of identity').click();
  await button(page, 'Send documents').press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Please add at least one file');

  // Without a listener already there, a key press can outrun the start of interception.
  page.on('filechooser', () => {});
  const choose = async (...files: ReturnType<typeof file>[]) => {
    await expect(button(page, 'Choose files')).toBeFocused();
    const chooser = page.waitForEvent('filechooser');
    await page.keyboard.press('Enter');
    await (await chooser).setFiles(files);
  };
  const listed = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: /^Remove/ }) });
  const status = page.getByRole('main').getByRole('status');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/upload/stage/*', (route) => held.then(() => route.continue()), {
    times: 1,
  });
  await choose(
    file('front.png', acceptedFiles.png),
    file('notes.txt'),
    file('huge.pdf', pdfOf(10_485_761)),
    file('renamed.jpg'),
    file('back.pdf'),
    file('spare.pdf'),
    file('fifth.pdf'),
  );
  await expect(status).toHaveText('Uploading front.png');
  await expect(page.getByRole('progressbar')).toHaveCount(1);
  release();
  await expect(status).toHaveText('3 files are ready to send');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /notes.txt Wrong file type/,
    /huge.pdf Its size exceeds 10\s?MB/,
    /fifth.pdf Too many files/,
    /renamed.jpg Wrong file type/,
  ]);
  await checkScreen(page, 'upload');
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Remove spare.pdf').click();

  let calls = 0;
  await page.route('**/upload/stage/*', (route) =>
    ++calls === 2 ? route.abort() : route.continue(),
  );
  await choose(file('arrives.pdf'), file('lost.pdf'));
  await page.getByRole('dialog').press('Escape');
  await expect(listed).toHaveText([/front.png/, /back.pdf/]);

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['%PDF-1.7\n'], 'dropped.pdf'));
    return dragged;
  });
  await page.getByText('Drag your files here').dispatchEvent('drop', { dataTransfer });
  await expect(status).toHaveText('3 files are ready to send');
  await page.getByLabel('Anything we should know?').fill('Renewed in May');
  await button(page, 'Send documents').click();
  await expect(page).toHaveURL(`${path}/uploads/identity/confirmation`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText("We've got your documents");
  await checkScreen(page, 'upload-confirmation');
  expect((await client.get(`/api/policies/${policyId}/uploads`)).body).toMatchObject(
    ['back.pdf', 'dropped.pdf', 'front.png'].map((fileName) => ({
      fileName,
      comment: 'Renewed in May',
    })),
  );
  const download = page.waitForEvent('download');
  await button(page, 'Download front.png').click();
  expect(readFileSync(await (await download).path())).toEqual(acceptedFiles.png);
});

test('a customer changes their settings, and nothing is sent when nothing changed', async ({
  page,
  server,
}) => {
  const email = 'settings@example.com';
  await apiClient(server.url).post('/sandbox/users', { email });
  const sent: unknown[] = [];
  page.on(
    'request',
    (request) => request.method() === 'PATCH' && sent.push(request.postDataJSON()),
  );
  await page.goto('/account');
  await enterCode(page, email);
  await link(page, 'Update Phone number').click();
  await page.getByRole('textbox', { name: 'Phone number' }).fill('07700 900456');
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/account');
  await link(page, 'Update Marketing preferences').click();
  await page.getByRole('checkbox', { name: 'By text message' }).check();
  await checkScreen(page, 'account-marketing');
  await button(page, 'Save').click();
  await expect(page.getByRole('main')).toContainText(
    /\+44 7700 900456.*Offers by email: No.*Offers by text: Yes/,
  );
  await checkScreen(page, 'account-settings');

  for (const name of ['Phone number', 'Marketing preferences']) {
    await link(page, `Update ${name}`).click();
    await button(page, 'Save').click();
    await expect(page).toHaveURL('/account');
  }
  expect(sent).toEqual([
    { settings: { phone: '+447700900456' } },
    { settings: { marketingPreferences: { email: false, phone: false, sms: true } } },
  ]);
  await page.goto('/account/shoe-size');
  await expect(page).toHaveURL('/');
});

test('a brand with online claims and public reviews, and no account settings', async ({
  page,
  ownServer,
}) => {
  const own = await ownServer({
    ...onlineClaims,
    'uk-motor/brand.json': (brand) => {
      delete brand.accountSettings;
      brand.feedback.review = { ratings: [9, 10], url: 'https://reviews.example/halden' };
    },
  });
  const { url } = own;
  const sam = await policyholder(url, ({ 'start-date': start }) => {
    start.startDate = new Date(Date.parse(start.startDate) + 86_400_000).toISOString().slice(0, 10);
  });
  const path = `${url}/subscription/policy/${sam.policyId}`;
  await page.goto(`${path}/claims`);
  await enterCode(page, sam.email);
  await expect(button(page, 'Start a claim online')).toBeDisabled();
  await checkScreen(page, 'claims-none');

  await own.passDays(2);
  await reportClaim(url, { policyId: sam.policyId, occurredDate: '2026-01-02' });
  await reportClaim(url, {
    policyId: sam.policyId,
    occurredDate: '2026-01-01',
    claimReference: 'CL-2',
    status: 'SETTLED',
  });
  await page.reload();
  await button(page, 'Start a claim online').click();
  await page.getByLabel('Type of claim').selectOption('Glass damage');
  await checkScreen(page, 'claim-hosted');
  await button(page, 'Send claim').click();
  await expect(page).toHaveURL(`${path}/claims`);
  await expect(page.getByRole('region', { name: 'Your claims' }).getByRole('listitem')).toHaveText([
    /^Glass damageActive/,
    /^AccidentPending.*CL-1.*2 January 2026/,
    /^TheftSettled/,
  ]);
  await checkScreen(page, 'claims');

  const rate = async (question: string, rating: string) => {
    await page.getByRole('group', { name: question }).getByRole('radio', { name: rating }).check();
    await button(page, 'Send feedback').click();
  };
  const { adjustmentId } = await sam.change({
    changeType: 'ADD_COVER',
    coverCode: 'legal_expenses',
  });
  await page.goto(`${path}/add-ons/review/${adjustmentId}/result`);
  await rate('How easy was it to change your policy?', '9');
  await expect(link(page, 'Write a review')).toHaveAttribute(
    'href',
    'https://reviews.example/halden',
  );
  await sam.commit((await sam.cancel()).body);
  await page.goto(`${path}/cancellation-confirmation`);
  await rate('How easy was it to cancel your policy?', '8');
  await expect(page.getByRole('dialog')).toContainText('Your feedback helps us');
  await expect(link(page, 'Write a review')).toHaveCount(0);

  await page.goto(`${url}/account`);
  await expect(page).toHaveURL(`${url}/`);
  await accountMenu(page).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Dashboard', 'Email address', 'Sign out']);
});
