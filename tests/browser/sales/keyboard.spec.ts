import { expect, test } from '../support/fixtures.ts';
import { keyboardOn } from '../support/keyboard-steps.ts';
import {
  expectBought,
  headings,
  newEmail,
  payButton,
  watchPayments,
} from '../support/purchase-steps.ts';
import { button, expectHeading, question, yearsAgo } from '../support/steps.ts';

// On a phone's screen the sticky bars have the most to hide.
test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

const digitsOf = (date: string) => date.split('-').toReversed().join('');

test('a policy is bought by keyboard alone, from a link with context=CARD', async ({
  page,
  server,
}) => {
  test.slow();
  const payments = await watchPayments(server.url);
  const keys = keyboardOn(page);
  const heading = page.getByRole('heading', { level: 1 });
  const field = (label: string | RegExp) => page.getByLabel(label);
  const choose = (name: string, option?: string) => keys.choose(question(page, name), option);
  const announced = (text: string | RegExp) =>
    expect(page.getByRole('status').filter({ hasText: text })).toHaveCount(1);
  const goOn = async (label: string, next: string) => {
    await keys.press(button(page, label));
    await expectHeading(page, next);
    await expect(heading).toBeFocused();
  };
  /** Every box that takes typing, with what the browser may fill in and the keyboard that it gets. */
  const boxes = () =>
    page
      .locator('main input:is([autocomplete], [inputmode])')
      .evaluateAll((inputs: HTMLInputElement[]) =>
        inputs.map(({ autocomplete, inputMode, type }) => `${autocomplete} ${inputMode || type}`),
      );

  await test.step('the cookie bar hands focus on, and motion is off', async () => {
    await page.goto('/?context=CARD');
    await keys.press(button(page, 'Reject'));
    await expect(heading).toBeFocused();
    await expect(button(page, 'Get a quote')).toHaveCSS('transition-duration', '0s');
    await goOn('Get a quote', 'Before we begin');
  });

  await test.step('an error takes focus, and leads to its question', async () => {
    await keys.type(field('due for renewal'), 'Not');
    await keys.press(button(page, 'Start my quote'));
    const errors = page.getByRole('group', { name: 'Please check your answers' });
    await expect(errors).toBeFocused();
    await keys.press(errors.getByRole('link'));
    await expect(field('I confirm that my car')).toBeFocused();
    await page.keyboard.press('Space');
    await goOn('Start my quote', 'Tell us about your car');
  });

  await test.step('the car is found, and a modal keeps focus and gives it back', async () => {
    await keys.type(page.getByRole('textbox', { name: "What's the registration?" }), 'ab12cde\n');
    await announced('We found your car');
    const help = button(page, 'What counts as a modification?');
    await keys.press(help);
    await expect(page.frameLocator('iframe').getByRole('main')).toBeVisible();
    // Round the modal twice, to end in its frame.
    for (const stop of ['BUTTON', 'IFRAME', 'BUTTON', 'IFRAME']) {
      await page.keyboard.press('Tab');
      await page.waitForFunction(
        (tag) => document.activeElement!.matches(`[role="dialog"] ${tag}`),
        stop,
      );
    }
    await page.keyboard.press('Escape');
    await expect(help).toBeFocused();
    await choose('Has the car been modified?', 'No');
    await choose('new or used', 'Used');
    const since = question(page, 'When did you get the car?');
    await keys.type(since.getByLabel('Month'), 'Mar');
    await keys.type(since.getByLabel('Year'), yearsAgo(1).slice(0, 4));
    await keys.type(field('registered keeper'), 'Me');
    await keys.type(field('legal owner'), 'Me');
    await choose('What do you use the car for?');
    await keys.type(field('How far is the car driven'), '8000');
    await choose('parked overnight', 'Driveway');
    await choose('at your home address', 'Yes');
    expect(await boxes()).toEqual(['off text', 'off numeric']);
    await goOn('Continue', 'Tell us about yourself');
  });

  await test.step('searches say what they found, and focus follows a claim in and out', async () => {
    expect((await boxes()).slice(0, 5)).toEqual([
      'given-name text',
      'family-name text',
      'bday-day numeric',
      'bday-month numeric',
      'bday-year numeric',
    ]);
    await keys.type(field('First name'), 'Sam');
    await keys.type(field('Last name'), 'Tarrow');
    await keys.type(
      question(page, 'Date of birth').getByRole('textbox').first(),
      digitsOf(yearsAgo(40)),
    );
    await keys.type(page.getByRole('combobox', { name: 'home address' }), 'M1 1AE');
    await keys.takeMatch(/M1 1AE/);
    await keys.takeMatch(/^\d+ \w/);
    await expect(page.locator('.cf-confirmed:focus-within')).toContainText('M1 1AE');
    await choose('own or rent', 'Own');
    await choose('since birth', 'Yes');
    await keys.type(field('marital status'), 'Single');
    await choose('employment status');
    await keys.type(page.getByRole('combobox', { name: /job\?/ }), 'accountant');
    await keys.takeMatch(/Accountant/);
    await keys.type(page.getByRole('combobox', { name: 'Which industry' }), 'accountancy');
    await keys.takeMatch(/Accountancy/);
    await keys.type(field('kind of driving licence'), 'Full');
    await keys.type(
      question(page, 'get that licence').getByRole('textbox').first(),
      digitsOf(yearsAgo(20)),
    );
    await choose('motoring convictions or fixed penalties', 'No');

    await choose('accidents, claims or losses', 'Yes');
    await keys.press(button(page, 'Add claim'));
    await expect(question(page, 'What happened?').getByRole('radio').first()).toBeFocused();
    await keys.tabTo(button(page, 'Remove claim 1'), 'Shift+Tab');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Add claim')).toBeFocused();
    await announced(/claim 1/i);
    await keys.tabTo(question(page, 'accidents, claims').getByRole('radio'), 'Shift+Tab');
    await page.keyboard.press('ArrowDown');

    for (const name of [
      'drive another car',
      'notifiable medical condition',
      'not to drive',
      'declared bankrupt',
      'county court judgments',
      'unspent criminal convictions',
      'insurance refused',
    ])
      await choose(name, 'No');
    await goOn('Continue', 'Will anyone else drive the car?');
  });

  await test.step('the price is announced as it changes', async () => {
    await goOn('Continue', 'How can we reach you?');
    expect(await boxes()).toEqual(['email email', 'tel-national tel']);
    await keys.type(field('Email address'), newEmail());
    await keys.type(field('Phone number'), '07700900123');
    await goOn('Continue', 'Shape your cover');
    await choose('years of no-claims discount');
    await choose('voluntary excess', '£100');
    await goOn('Continue', 'Choose your start date');
    await choose('When should your cover start?');
    await goOn('Get my quote', "Sam, here's your quote");
    const price = page.getByRole('status').filter({ hasText: 'a month' });
    const quoted = await price.innerText();
    await keys.press(button(page, 'Continue'));
    await keys.press(field('These details match'), 'Space');
    await goOn('Confirm and continue', headings.addOns);
    await choose('Legal expenses', 'Yes, add it');
    await expect(price).not.toHaveText(quoted);
    await choose('Excess assist', 'No, thanks');
    await goOn('Continue', headings.account);
  });

  await test.step('the purchase', async () => {
    await goOn('Continue', headings.summary);
    await keys.press(field('My answers are true'), 'Space');
    await keys.press(field('I have read the documents'), 'Space');
    await goOn('Continue to payment', headings.payment);
    const pence = Number((await payButton(page).innerText()).replace(/\D/g, ''));
    await keys.press(payButton(page));
    await keys.press(page.getByRole('button', { name: /^Pay £[\d.]+$/ }));
    await expectBought(page, "You're covered, Sam");
    expect(await payments()).toMatchObject([{ provider: 'stripe', taken: pence }]);
    await keys.press(button(page, 'Not now'));
    await expect(page.locator('.purchased').getByRole('heading').first()).toBeFocused();
  });
});
