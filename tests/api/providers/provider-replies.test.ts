// Replies that a provider's SDK or documentation allows, and that its simulator never gives.
import Fastify from 'fastify';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { createLoqateFinder } from '#providers/addresses/loqate.ts';
import { createStripeCards } from '#providers/cards/stripe.ts';
import { createGoCardlessDebits } from '#providers/direct-debit/gocardless.ts';
import { createOnfidoChecks } from '#providers/identity/onfido.ts';
import { createSmtpMailer } from '#providers/mail/smtp.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';

/** Every adapter, against a server that gives `answer`'s body. One with an `error` is a 422. */
async function adapters(answer: (url: string, body: any) => any) {
  const app = Fastify();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_, text, done) => done(null, text));
  app.all('/*', async ({ url, body }, reply) => {
    const given = answer(url, body);
    return reply.code(given?.error ? 422 : 200).send(given);
  });
  const baseUrl = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());
  const keys = { secretKey: 'k', accessToken: 'k', apiToken: 'k', apiKey: 'k', webhookSecret: 'k' };
  const settings = { baseUrl, ...keys };
  return {
    cards: createStripeCards(settings),
    debits: createGoCardlessDebits(settings),
    identity: createOnfidoChecks(settings),
    addresses: createLoqateFinder(settings),
  };
}

const money = { amount: 500, currency: 'GBP', description: 'March', reference: 'r1' };
const charge = { ...money, customerId: 'cus_1', paymentMethodId: 'pm_1' };

test.each([
  ['no body', undefined],
  ['an empty object', {}],
  ['null', 'null'],
])('%s is never taken for an outcome', async (_, body) => {
  const { cards, debits, identity, addresses } = await adapters(() => body);
  const outcomes = await Promise.allSettled([
    cards.readCheckout('cs_1'),
    cards.chargeSaved(charge),
    cards.readPayment('pi_1'),
    cards.readRefund('re_1'),
    debits.readRequest('BRQ1'),
    debits.readMandate('MD1'),
    debits.collect({ ...money, mandateId: 'MD1' }),
    debits.refund({ ...money, paymentId: 'PM1' }),
    identity.readCheck('c1'),
    addresses.find({ text: 'M1' }),
  ]);
  for (const outcome of outcomes)
    expect(outcome).toHaveProperty('reason', expect.any(ProviderUnavailable));
});

test('a dispute under appeal, on the second page, has still taken the money back', async () => {
  const { cards } = await adapters((url) => {
    if (!url.includes('disputes')) return { id: 'pi_1', status: 'succeeded', amount: 500 };
    return url.includes('starting_after=dp_1')
      ? {
          object: 'list',
          has_more: false,
          data: [{ id: 'dp_2', status: 'appeal_under_review', amount: 500 }],
        }
      : { object: 'list', has_more: true, data: [{ id: 'dp_1', status: 'warning_closed' }] };
  });
  expect((await cards.readPayment('pi_1')).failure?.code).toBe('charged_back');
});

test.each([
  [[], undefined],
  [[{ amount: -200 }], 200],
])(
  'a prevented dispute that moved %j has taken back %s',
  async (balance_transactions, disputed) => {
    const data = [{ id: 'dp_1', status: 'prevented', amount: 200, balance_transactions }];
    const { cards } = await adapters((url) =>
      url.includes('disputes')
        ? { object: 'list', data }
        : { id: 'pi_1', status: 'succeeded', amount: 500 },
    );
    expect(await cards.readPayment('pi_1')).toEqual({
      paymentId: 'pi_1',
      status: 'SETTLED',
      disputed,
    });
  },
);

test.each([
  [{ decline_code: 'do_not_honor', advice_code: 'try_again_later' }, true],
  [{ decline_code: 'do_not_honor', advice_code: 'do_not_try_again' }, false],
  [{ decline_code: 'revocation_of_authorization' }, false],
])('a decline with %j may be tried again: %s', async (last_payment_error, canRetry) => {
  const intent = { id: 'pi_1', status: 'requires_payment_method', last_payment_error };
  const { cards } = await adapters((_, body) => (body ? intent : { object: 'list', data: [] }));
  expect((await cards.chargeSaved(charge)).failure?.canRetry).toBe(canRetry);
});

test('a replaced mandate is followed to its successor, and a payment may have no date', async () => {
  const replies = {
    '/mandates/MD1': {
      mandates: { id: 'MD1', status: 'cancelled', links: { new_mandate: 'MD2' } },
    },
    '/mandates/MD2': {
      mandates: { id: 'MD2', status: 'active', links: { customer_bank_account: 'BA1' } },
    },
    '/customer_bank_accounts/BA1': { customer_bank_accounts: { bank_name: null } },
  };
  const payments = {
    id: 'PM1',
    status: 'submitted',
    charge_date: null,
    created_at: '2027-03-01T09:00:00Z',
  };
  const error = { type: 'invalid_state', errors: [{ reason: 'mandate_replaced' }] };
  const { debits } = await adapters(
    (url, body) =>
      replies[url] ?? (body.payments.links.mandate === 'MD2' ? { payments } : { error }),
  );
  expect(await debits.readMandate('MD1')).toMatchObject({ mandateId: 'MD1', status: 'ACTIVE' });
  expect(await debits.collect({ ...money, mandateId: 'MD1' })).toEqual({
    paymentId: 'PM1',
    status: 'PENDING',
    chargeDate: '2027-03-01',
  });
});

test('Onfido is sent the whole address, without the characters that it forbids', async () => {
  const sent: any[] = [];
  const { identity } = await adapters(
    (_, body) => (sent.push(body), { id: 'c1', status: 'paused' }),
  );
  const address = {
    line1: 'Westward Ho!',
    line3: 'Mill Lane',
    line4: 'Northam',
    line5: 'Bideford',
    postalCode: 'EX39 1AA',
    countryIso3: 'GBR',
  };
  const applicant = {
    firstName: 'Ann "Annie"',
    lastName: "O'Dea",
    dateOfBirth: '1988-07-14',
    address,
  };
  expect((await identity.startCheck(applicant, ['identity_enhanced'])).status).toBe('PENDING');
  expect(sent[0]).toMatchObject({
    first_name: 'Ann Annie',
    last_name: "O'Dea",
    address: { line1: 'Westward Ho', line3: 'Mill Lane, Northam, Bideford' },
  });
});

test('an address with nothing in it is no address', async () => {
  const { addresses } = await adapters(() => ({ Items: [{ Line1: '', PostalCode: '' }] }));
  expect(await addresses.retrieve('GB|RM|B|1')).toBeUndefined();
});

test('a mail server that cannot encrypt is not sent the password', async () => {
  const passwords: unknown[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    onAuth: ({ password }, _, done) => (passwords.push(password), done(null, { user: 'ann' })),
  });
  await new Promise<void>((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => smtp.close());
  const { port } = smtp.server.address() as { port: number };
  const address = 'ann@example.com';
  const mail = {
    messageId: '1',
    from: { name: '', address },
    replyTo: address,
    to: address,
    subject: '',
    text: '',
    html: '',
  };
  const mailer = createSmtpMailer({ url: `smtp://ann:hush@127.0.0.1:${port}` });
  await expect(mailer.send(mail)).rejects.toThrow('ETLS');
  expect(passwords).toEqual([]);
});
