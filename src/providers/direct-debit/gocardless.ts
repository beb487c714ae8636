import { textAt, valueAt } from '../read-reply.ts';
import type { DirectDebitProvider, Mandate } from './direct-debit-provider.ts';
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

  async function readMandate(mandateId: string): Promise<Mandate> {
    const mandate = await api.read('mandates', mandateId);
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
    const earliest = textAt(await api.read('mandates', mandateId), 'next_possible_charge_date');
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
    cancelMandate: async (mandateId) => void (await api.cancel('mandates', mandateId)),
    async collect({ mandateId, amount, currency, description, reference, chargeDate }) {
      const payment = {
        amount,
        currency,
        description,
        charge_date: await possibleDate(mandateId, chargeDate),
        metadata: { reference },
        links: { mandate: mandateId },
      };
      return describePayment(await api.create('payments', payment, `payment-${reference}`));
    },
    readPayment: async (paymentId) => describePayment(await api.read('payments', paymentId)),
    cancelPayment: async (paymentId) => describePayment(await api.cancel('payments', paymentId)),
    async refund({ paymentId, amount, reference }) {
      const refunded = Number(valueAt(await api.read('payments', paymentId), 'amount_refunded'));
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
