import { textAt, valueAt } from '../read-reply.ts';
import { DebitRefused, type DirectDebitProvider, type Mandate } from './direct-debit-provider.ts';
import { createGoCardlessClient, type GoCardlessAccount } from './gocardless-client.ts';
import {
  describePayment,
  describeRefund,
  field,
  link,
  mandateStatuses,
  statusOf,
} from './gocardless-replies.ts';
import { readDebitEvents } from './gocardless-webhook.ts';

export interface GoCardlessSettings extends GoCardlessAccount {
  webhookSecret: string;
}

/** Bacs Direct Debit through GoCardless Billing Requests. */
export function createGoCardlessDebits(settings: GoCardlessSettings): DirectDebitProvider {
  const api = createGoCardlessClient(settings);

  /** A mandate is replaced when the insurer moves to another Service User Number. We keep its first id. */
  async function currentMandate(mandateId: string): Promise<unknown> {
    const mandate = await api.read('mandates', mandateId);
    const successor = textAt(valueAt(mandate, 'links'), 'new_mandate');
    return successor ? currentMandate(successor) : mandate;
  }

  async function onMandate(
    mandateId: string,
    act: (id: string) => Promise<unknown>,
  ): Promise<unknown> {
    try {
      return await act(mandateId);
    } catch (error) {
      if (!(error instanceof DebitRefused && error.message.includes('mandate_replaced')))
        throw error;
      return act(field(await currentMandate(mandateId), 'id'));
    }
  }

  async function readMandate(mandateId: string): Promise<Mandate> {
    const mandate = await currentMandate(mandateId);
    const bank = await api.read('customer_bank_accounts', link(mandate, 'customer_bank_account'));
    return {
      mandateId,
      status: statusOf(mandate, mandateStatuses),
      bankName: textAt(bank, 'bank_name') ?? '',
      accountNumberEnding: textAt(bank, 'account_number_ending') ?? '',
    };
  }

  /** Too early a date would be refused, and no date at all means as soon as possible. */
  async function possibleDate(mandateId: string, wanted?: string): Promise<string | undefined> {
    if (!wanted) return undefined;
    const earliest = textAt(await currentMandate(mandateId), 'next_possible_charge_date');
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
      const requestId = field(request, 'id');
      // On a repeat the customer may have finished already, and there is no page left to show.
      if (textAt(request, 'status') === 'fulfilled') return { requestId, url: successUrl };

      // A flow cannot be read back, so it has no key. All of a request's flows lead to one mandate.
      const flow = await api.create('billing_request_flows', {
        redirect_uri: successUrl,
        exit_uri: cancelUrl,
        prefilled_customer: {
          email: customer.email,
          given_name: customer.firstName,
          family_name: customer.lastName,
        },
        links: { billing_request: requestId },
      });
      return { requestId, url: field(flow, 'authorisation_url') };
    },
    async readRequest(requestId) {
      const request = await api.read('billing_requests', requestId);
      if (field(request, 'status') !== 'fulfilled') return undefined;
      return readMandate(link(request, 'mandate_request_mandate'));
    },
    readMandate,
    async cancelMandate(mandateId) {
      await api.cancel('mandates', field(await currentMandate(mandateId), 'id'));
    },
    async collect({ mandateId, amount, currency, description, reference, chargeDate }) {
      const payment = {
        amount,
        currency,
        description,
        charge_date: await possibleDate(mandateId, chargeDate),
        metadata: { reference },
      };
      return describePayment(
        await onMandate(mandateId, (mandate) =>
          api.create('payments', { ...payment, links: { mandate } }, `payment-${reference}`),
        ),
      );
    },
    readPayment: async (paymentId) => describePayment(await api.read('payments', paymentId)),
    cancelPayment: async (paymentId) => describePayment(await api.cancel('payments', paymentId)),
    async refund({ paymentId, amount, reference }) {
      const refunded = Number(field(await api.read('payments', paymentId), 'amount_refunded'));
      const refund = {
        amount,
        total_amount_confirmation: refunded + amount,
        metadata: { reference },
        links: { payment: paymentId },
      };
      return describeRefund(await api.create('refunds', refund, `refund-${reference}`));
    },
    readRefund: async (refundId) => describeRefund(await api.read('refunds', refundId)),
    readWebhook: (webhook) => readDebitEvents(webhook, settings.webhookSecret),
  };
}
