import { billedCustomer } from '../../support/billing.ts';
import { withCharges } from '../../support/charges.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { actFor, becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { modal, openCheckout, payButton } from '../support/purchase-steps.ts';
import { button, choose, expectHeading } from '../support/steps.ts';

const config = withCharges(flatTariff([], { paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] }));

test('fees and the APR are shown before paying, and staff can waive a fee', async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(config);
  const main = page.getByRole('main');
  await openCheckout(page, url, 'card');
  await expect(page.locator('.price-card')).toContainText(
    /£47.13 a month.*£638.39APR16.8%.*Set-up fee£25.00/,
  );
  await expect(payButton(page)).toHaveText('Pay £144.96 by card');
  await checkScreen(page, 'charges-checkout');

  const { policyId } = await billedCustomer(url, 'sam@example.com');
  const policy = `${url}/subscription/policy/${policyId}`;
  async function waive() {
    await button(page, 'Waive fee').click();
    const dialog = modal(page, 'Waive fee');
    await dialog.getByLabel('Why is it waived?').fill('Our mistake');
    await button(dialog, 'Waive fee').click();
    await expect(dialog).toHaveCount(0);
  }
  await becomeDemoAdmin(page, url);
  await actFor(page, 'sam@example.com');
  await page.goto(`${policy}/add-ons`);
  await choose(page, 'Legal expenses', 'Add it');
  await button(page, 'Review changes').click();
  await expectHeading(page, 'Review your changes');
  await expect(main).toContainText('Fee for changes£15.00Extra to pay£18.10');
  await checkScreen(page, 'charges-change');
  await waive();
  await expect(main).toContainText('Fee for changesWaivedExtra to pay£3.10');

  await page.goto(`${policy}/finance`);
  await expect(button(page, 'Waive fee')).toBeVisible();
  await checkScreen(page, 'charges-ledger');
  await waive();
  await expect(main).toContainText('Set-up fee, waived');
});
