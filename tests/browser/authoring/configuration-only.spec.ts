import { car, newVisitor, pricedProposal } from '../../support/api-client.ts';
import { editConfig } from '../../support/config-folder.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, choose, expectHeading, openRatedProposal, priceOn } from '../support/steps.ts';

const pence = (text: string | null) => Number(text?.replace(/\D/g, ''));

const trackDays = {
  'halden/sections/your-car.json': (section) =>
    section.inputs.push({
      name: 'trackDays',
      after: 'usage',
      type: 'number',
      schema: { maximum: 12 },
      validation: { required: true },
      conditional: { input: 'usage', equals: 'SocialDomesticPleasure' },
    }),
  'halden/wording/en/sections/your-car.json': {
    questions: {
      trackDays: {
        label: 'How many track days a year?',
        errors: { maximum: 'We cover up to {{max}}' },
      },
    },
  },
  'halden/tariffs/standard.json': {
    lines: [
      {
        id: 'main',
        factors: [
          {
            id: 'track',
            rows: [{ when: { input: 'trackDays', min: 1 }, factor: 2 }],
            otherwise: 1,
          },
        ],
      },
    ],
  },
};

test("JSON alone adds a question to the page, the server's validation and the price", async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  const socialUse = (answers) => (answers['your-car'].usage = 'SocialDomesticPleasure');
  const { code } = await openRatedProposal(page, server.url, socialUse);
  const before = pence(await priceOn(page).textContent());

  await server.restart();
  await page.reload();
  expect(pence(await priceOn(page).textContent())).toBe(before);

  editConfig(server.config, trackDays);
  await server.restart();
  await page.goto(`${server.url}/subscription/proposal/${code}/disclosure/your-car`);
  const box = page.getByLabel('How many track days a year?');
  await box.fill('13');
  await box.blur();
  await expect(page.getByText('We cover up to 12')).toBeVisible();
  await choose(page, 'What do you use the car for?', 'Social, domestic, pleasure and commuting');
  await expect(box).toBeHidden();
  await choose(page, 'What do you use the car for?', 'Social, domestic and pleasure');
  await box.fill('3');
  await button(page, 'Continue').click();
  await expectHeading(page, 'Tell us about yourself');
  await page.goto(`${server.url}/subscription/proposal/${code}`);
  // Each price is rounded once, so doubling may differ by a penny.
  expect(Math.abs(pence(await priceOn(page).textContent()) - 2 * before)).toBeLessThanOrEqual(1);

  const other = await pricedProposal(await newVisitor(server.url), socialUse);
  expect(other.first.status).toBe('INSUFFICIENT_ACCURACY');
  expect((await other.change(car('trackDays', 13))).body.errors).toEqual([
    { path: 'trackDays', code: 'maximum', message: 'We cover up to 12' },
  ]);
});
