import { ProviderUnavailable } from '../provider-unavailable.ts';
import { requiredText, textAt, valueAt } from '../read-reply.ts';
import type { DebitPayment, DirectDebitProvider, Mandate } from './direct-debit-provider.ts';
import { createGoCardlessClient, provider, type GoCardlessAccount } from './gocardless-client.ts';
import { readDebitEvents } from './gocardless-webhook.ts';

export interface GoCardlessSettings extends GoCardlessAccount {
  webhookSecret: string;
}

// A new mandate takes days to become active, and payments can be made on it meanwhile.
const mandateStatuses: Record<string, Mandate['status']> = {
  pending_customer_approval: 'PENDING_CUSTOMER_APPROVAL',
  pending_submission: 'ACTIVE',
  submitted: 'ACTIVE',
  active: 'ACTIVE',
  failed: 'CANCELLED',
  cancelled: 'CANCELLED',
  expired: 'CANCELLED',
  consumed: 'CANCELLED',
  blocked: 'CANCELLED',
  suspended_by_payer: 'CANCELLED',
};

const paymentStatuses: Record<string, DebitPayment['status']> = {
  pending_customer_approval: 'PENDING',
  pending_submission: 'PENDING',
  submitted: 'PENDING',
  confirmed: 'SETTLED',
  paid_out: 'SETTLED',
  failed: 'FAILED',
  cancelled: 'FAILED',
  customer_approval_denied: 'FAILED',
  charged_back: 'FAILED',
};

const field = (thing: unknown, name: string): string => requiredText(provider, thing, name);
const link = (thing: unknown, name: string): string => field(valueAt(thing, 'links'), name);

/** A status that we do not know is never guessed at, because money follows from it. */
function statusOf<Status>(thing: unknown, statuses: Record<string, Status>): Status {
  const theirs = field(thing, 'status');
  const ours = statuses[theirs];
  if (!ours) throw new ProviderUnavailable(provider, `its status "${theirs}" is not known`);
  return ours;
}

function describePayment(payment: unknown): DebitPayment {
  return {
    paymentId: field(payment, 'id'),
    status: statusOf(payment, paymentStatuses),
    chargeDate: field(payment, 'charge_date'),
  };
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
    async collect({ mandateId, amount, currency, description, reference }) {
      const links = { mandate: mandateId };
      const payment = { amount, currency, description, metadata: { reference }, links };
      return describePayment(await api.create('payments', payment, `payment-${reference}`));
    },
    readPayment: async (paymentId) => describePayment(await api.read('payments', paymentId)),
    readWebhook: (webhook) => readDebitEvents(webhook, settings.webhookSecret),
  };
}
