import type * as GoCardless from 'gocardless-nodejs';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import type { Reply } from '../read-reply.ts';
import { DebitRefused, type DirectDebitProvider, type Mandate } from './direct-debit-provider.ts';
import { createGoCardlessClient, provider, type GoCardlessAccount } from './gocardless-client.ts';
import { readDashboardRefund, sendRefund } from './gocardless-refund.ts';
import { describePayment, describeRefund, statusOfMandate } from './gocardless-replies.ts';
import { readDebitEvents } from './gocardless-webhook.ts';

export interface GoCardlessSettings extends GoCardlessAccount {
  webhookSecret: string;
}

/** Bacs Direct Debit through GoCardless Billing Requests. */
export function createGoCardlessDebits(settings: GoCardlessSettings): DirectDebitProvider {
  const api = createGoCardlessClient(settings);

  /** A mandate is replaced when the insurer moves to another Service User Number. We keep its first id. */
  async function currentMandate(mandateId: string): Promise<Reply<GoCardless.Mandate>> {
    const mandate = await api.read('mandates', mandateId);
    const successor = mandate.part('links').text('new_mandate');
    return successor ? currentMandate(successor) : mandate;
  }

  async function onMandate<Result>(
    mandateId: string,
    act: (id: string) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await act(mandateId);
    } catch (error) {
      if (!(error instanceof DebitRefused && error.message.includes('mandate_replaced')))
        throw error;
      return act((await currentMandate(mandateId)).required('id'));
    }
  }

  async function readMandate(mandateId: string): Promise<Mandate> {
    const mandate = await currentMandate(mandateId);
    const bank = await api.read(
      'customer_bank_accounts',
      mandate.part('links').required('customer_bank_account'),
    );
    return {
      mandateId,
      status: statusOfMandate(mandate),
      accountHolderName: bank.text('account_holder_name') ?? '',
      bankName: bank.text('bank_name') ?? '',
      accountNumberEnding: bank.text('account_number_ending') ?? '',
    };
  }

  /** Too early a date would be refused, and no date at all means as soon as possible. */
  async function possibleDate(mandateId: string, wanted?: string): Promise<string | undefined> {
    if (!wanted) return undefined;
    const earliest = (await currentMandate(mandateId)).text('next_possible_charge_date');
    return earliest && wanted >= earliest ? wanted : undefined;
  }

  return {
    async requestMandate({ reference, description, customer, successUrl, cancelUrl }) {
      const metadata = { reference };
      const request = await api.create(
        'billing_requests',
        { mandate_request: { scheme: 'bacs', currency: 'GBP', description, metadata }, metadata },
        `mandate-${reference}`,
      );
      const requestId = request.required('id');
      // On a repeat the customer may have finished already, and there is no page left to show.
      if (request.text('status') === 'fulfilled') return { requestId, url: successUrl };

      // A flow cannot be read back, so it has no key. All of a request's flows lead to one mandate.
      const flow = await api.create('billing_request_flows', {
        redirect_uri: successUrl,
        exit_uri: cancelUrl,
        prefilled_customer: {
          email: customer.email,
          given_name: customer.firstName,
          family_name: customer.lastName,
          company_name: customer.companyName,
        },
        links: { billing_request: requestId },
      });
      return { requestId, url: flow.required('authorisation_url') };
    },
    async readRequest(requestId) {
      const request = await api.read('billing_requests', requestId);
      if (request.required('status') !== 'fulfilled') return undefined;
      return readMandate(request.part('links').required('mandate_request_mandate'));
    },
    readMandate,
    async cancelMandate(mandateId) {
      await api.cancel('mandates', (await currentMandate(mandateId)).required('id'));
    },
    async collect({ mandateId, amount, currency, description, reference, chargeDate }) {
      if (currency !== 'GBP')
        throw new ProviderUnavailable(provider, `Bacs cannot collect ${currency}`);
      const payment = {
        amount,
        currency,
        description,
        charge_date: await possibleDate(mandateId, chargeDate),
        metadata: { reference },
      } as const;
      return describePayment(
        await onMandate(mandateId, (mandate) =>
          api.create('payments', { ...payment, links: { mandate } }, `payment-${reference}`),
        ),
      );
    },
    readPayment: async (paymentId) => describePayment(await api.read('payments', paymentId)),
    cancelPayment: async (paymentId) => describePayment(await api.cancel('payments', paymentId)),
    refund: (request) => sendRefund(api, request),
    readRefund: async (refundId) => describeRefund(await api.read('refunds', refundId)),
    readDashboardRefund: (refundId) => readDashboardRefund(api, refundId),
    readWebhook: (webhook) => readDebitEvents(webhook, settings.webhookSecret),
  };
}
