import { afterEach, expect, test } from 'vitest';
import { pricedProposal } from '../../support/api-client.ts';
import { buy } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer | undefined;
afterEach(async () => {
  await server?.close();
  server = undefined;
});

const path = '/api/policyholder';
const bySms = { email: false, phone: false, sms: true };

test("a buyer's answers start their settings, and the phone setting is their phone", async () => {
  server = await startTestServer();
  const visitor = await server.visitor();
  const contact = { email: 'new@example.com', phone: '07700 900123', marketingPreferences: bySms };
  await buy(
    visitor,
    await pricedProposal(visitor, (answers) => (answers['contact-details'] = contact)),
    'CARD',
  );
  const user = await server.user(contact.email);
  expect((await user.get(path)).body.settings).toEqual({
    phone: '+447700900123',
    marketingPreferences: bySms,
  });

  expect((await user.patch(path, { settings: { phone: '07700 900456' } })).body).toMatchObject({
    phone: '+447700900456',
    settings: { phone: '+447700900456', marketingPreferences: bySms },
  });
  const none = { ...bySms, sms: false };
  await user.patch(path, { phone: '07700 900789', settings: { marketingPreferences: none } });
  expect((await user.get(path)).body.settings).toEqual({
    phone: '+447700900789',
    marketingPreferences: none,
  });
});

test('a setting is checked as its form would check it, and a refusal stores nothing', async () => {
  server = await startTestServer();
  const user = await server.user('ann@example.com');
  const faults = [
    [{ phone: '123' }, 'phone'],
    [{ phone: null }, 'phone'],
    [{ marketingPreferences: { sms: 'often' } }, 'marketingPreferences.sms'],
    [{ marketingPreferences: { post: true } }, 'marketingPreferences.post'],
    [{ shoeSize: 9 }, 'shoeSize'],
  ] as const;
  for (const [fault, at] of faults) {
    const { status, body } = await user.patch(path, {
      settings: { marketingPreferences: bySms, ...fault },
    });
    expect([status, body.errors?.map((error) => error.path)]).toEqual([422, [at]]);
  }
  expect((await user.get(path)).body.settings).toEqual({});
});

test.each([
  ['account-fone', /"account-fone" is not a form/],
  ['account-setup', /has one input, and "account-setup" has 2/],
])('a setting whose form is %s is a fault in the configuration', async (form, message) => {
  const config = { 'uk-motor/brand.json': (json) => (json.accountSettings[0].form = form) };
  await expect(startTestServer({ config })).rejects.toThrow(message);
});
